// A canvas that writes SVG as shapes arrive. Strokes of one look share a path, with relative
// moves, and those that continue each other in a straight line become one.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/detail/decimal.hpp>
#include <mazelib/core/detail/xml_text.hpp>
#include <mazelib/draw/shape.hpp>
#include <mazelib/geometry/curve.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace mazelib {

/// Builds an SVG document from shapes, with `Steps` places for a point along each pixel: a power of
/// ten.
template <std::int64_t Steps = 100>
class SvgWriter {
public:
  /// Starts a document of `size` pixels. `title` is its name, and is not drawn.
  SvgWriter(Vec2 size, Colour background, std::string_view title = {}) : runs_(run_slots) {
    const std::string extent = attribute("width", size.x) + attribute("height", size.y);
    text_ = "<svg xmlns=\"http://www.w3.org/2000/svg\"" + extent + " viewBox=\"0 0 " +
            Number::from(size.x).text() + ' ' + Number::from(size.y).text() +
            "\" stroke-linejoin=\"round\">\n";
    if (!title.empty()) text_ += "<title>" + detail::xml_text(title) + "</title>\n";
    if (background.a > 0) text_ += "<rect" + extent + paint("fill", background) + "/>\n";
  }

  /// Writes one shape, unless it has a number that is huge or no number.
  void add(const Shape& shape) {
    double sum = detail::abs(shape.width) + detail::abs(shape.bend);
    for (std::size_t index = 0; index < shape.points.size(); ++index)
      sum += detail::abs(shape.points[index].x) + detail::abs(shape.points[index].y);
    if (shape.points.empty() || !(sum < 1e15)) return;
    const Point from = point(shape.points.front());
    const Point to = point(shape.points.back());
    const bool thin_box = shape.kind == ShapeKind::box && (from.x == to.x) != (from.y == to.y);
    if (shape.kind == ShapeKind::line || thin_box) {
      use({shape.kind, shape.colour, shape.width});
      if (detail::abs(shape.bend) > 1e-9 && !thin_box) return arc(from, to, shape);
      const bool backward = thin_box && to.x + to.y < from.x + from.y;
      return add_run({backward ? to : from, backward ? from : to, true}, thin_box);
    }
    if (shape.kind == ShapeKind::disc) {
      end_path();
      text_ += "<circle" + attribute("cx", shape.points[0].x) + attribute("cy", shape.points[0].y) +
               attribute("r", shape.width / 2) + paint("fill", shape.colour) + "/>\n";
    } else if (shape.kind == ShapeKind::box) {
      const Box box = extent_of(shape.points).grown(shape.width / 2);
      const Vec2 corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
      fill(ShapeKind::polygon, shape.colour, corners);
    } else {
      fill(shape.kind, shape.colour, shape.points);
    }
  }

  /// Writes a line of UTF-8, centred on `baseline`, with capitals about `height` high. Controls
  /// become spaces, and bytes that XML forbids become U+FFFD.
  void add_text(std::string_view text, Vec2 baseline, double height, Colour colour) {
    end_path();
    text_ += "<text" + attribute("x", baseline.x) + attribute("y", baseline.y) +
             attribute("font-size", 1.3 * height) + paint("fill", colour) +
             " font-family=\"Helvetica,Arial,sans-serif\" text-anchor=\"middle\">" +
             detail::xml_text(text) + "</text>\n";
  }

  /// Ends the document, and hands it over.
  [[nodiscard]] std::string finish() && {
    end_path();
    text_ += "</svg>\n";
    return std::move(text_);
  }
  /// A copy of the document so far, ended. The writer can take more shapes.
  [[nodiscard]] std::string finish() const& { return SvgWriter{*this}.finish(); }

private:
  using Number = detail::Decimal<Steps>;
  using Point = Coord; // in steps
  struct Run {
    Point from, to;
    bool waiting = false;
  };
  struct Look {
    ShapeKind kind;
    Colour colour;
    double width;

    friend bool operator==(const Look&, const Look&) = default;
  };

  static constexpr std::size_t run_slots = 4099;
  // XML parsers refuse an attribute of many megabytes.
  static constexpr std::size_t longest_path = 1 << 16;

  static Point point(Vec2 at) { return {Number::from(at.x).units, Number::from(at.y).units}; }
  static std::string attribute(const std::string& name, double value) {
    return ' ' + name + "=\"" + Number::from(value).text() + '"';
  }
  static std::string paint(const std::string& name, Colour colour) {
    std::string text = ' ' + name + "=\"#";
    for (const unsigned byte : {colour.r, colour.g, colour.b}) {
      text += "0123456789abcdef"[byte / 16];
      text += "0123456789abcdef"[byte % 16];
    }
    text += '"';
    if (colour.a < 255) text += attribute(name + "-opacity", colour.a / 255.0);
    return text;
  }

  // Shapes may share a path only where overlapping cannot change how they look.
  void use(const Look& look) {
    if (open_ && look == look_ && look.colour.a == 255 && look.kind != ShapeKind::polygon) return;
    end_path();
    look_ = look;
    if (look.kind == ShapeKind::line || look.kind == ShapeKind::box) {
      head_ = "<path fill=\"none\"" + paint("stroke", look.colour) +
              attribute("stroke-width", look.width) + " stroke-linecap=\"" +
              (look.kind == ShapeKind::box ? "square\"" : "round\"");
    } else {
      (head_ = "<path") += paint("fill", look.colour);
      // An outline closes the hairline gaps that smoothing leaves between patches.
      if (look.kind == ShapeKind::patch && look.colour.a == 255)
        head_ += paint("stroke", look.colour);
    }
    open_ = true;
    begin_data();
  }
  void begin_data() {
    (text_ += head_) += " d=\"";
    data_start_ = text_.size();
    pen_ = {};
  }
  void end_path() {
    if (!open_) return;
    for (const std::size_t slot : waiting_) write_run(runs_[slot]);
    waiting_.clear();
    text_ += "\"/>\n";
    open_ = false;
  }

  // Walls come cell by cell, so each row and column keeps its own run waiting to be extended.
  void add_run(const Run& next, bool by_line) {
    const auto line =
        static_cast<std::uint64_t>(next.from.x == next.to.x ? next.from.x : next.from.y + 1);
    const std::size_t slot = by_line ? static_cast<std::size_t>(line % run_slots) : 0;
    Run& run = runs_[slot];
    if (!run.waiting) {
      waiting_.push_back(slot);
    } else if (run.to == next.from && heading(run) == heading(next) &&
               (run.from.x == run.to.x || run.from.y == run.to.y)) {
      run.to = next.to;
      return;
    } else {
      write_run(run);
    }
    run = next;
  }
  static int heading(const Run& run) {
    return 3 * ((run.to.x > run.from.x) - (run.to.x < run.from.x)) + (run.to.y > run.from.y) -
           (run.to.y < run.from.y);
  }
  void write_run(Run& run) {
    move_to(run.from);
    go('l', run.to);
    run.waiting = false;
  }

  void move_to(Point to, bool always = false) {
    if (text_.size() - data_start_ > longest_path) {
      text_ += "\"/>\n";
      begin_data();
    }
    if (always || to != pen_ || text_.size() == data_start_) go('m', to);
  }
  void go(char command, Point to) {
    const Point step = to - std::exchange(pen_, to);
    if (command == 'l' && (step.x == 0 || step.y == 0)) command = step.y == 0 ? 'h' : 'v';
    char buffer[2 * Number::room + 2];
    char* out = buffer;
    *out++ = command;
    if (command != 'v') out = Number{step.x}.write(out);
    if (command != 'v' && command != 'h' && step.y >= 0) *out++ = ' ';
    if (command != 'h') out = Number{step.y}.write(out);
    text_.append(buffer, static_cast<std::size_t>(out - buffer));
  }
  void arc(Point from, Point to, const Shape& shape) {
    const Curve curve{shape.points.front(), shape.points.back(), shape.bend};
    const Number radius = Number::from(curve.radius());
    move_to(from);
    char buffer[2 * Number::room + 8];
    char* out = buffer;
    for (const char before : {'a', ' '}) {
      *out++ = before;
      out = radius.write(out);
    }
    for (const bool flag : {false, detail::abs(shape.bend) > full_turn / 2, shape.bend < 0}) {
      *out++ = ' ';
      *out++ = flag ? '1' : '0';
    }
    text_.append(buffer, static_cast<std::size_t>(out - buffer));
    go(' ', to);
  }
  void fill(ShapeKind kind, Colour colour, std::span<const Vec2> corners) {
    use({kind, colour, 0});
    move_to(point(corners[0]), true);
    for (std::size_t index = 1; index < corners.size(); ++index) go('l', point(corners[index]));
    text_ += 'z';
    pen_ = point(corners[0]);
  }

  std::string text_;
  std::string head_; // of the open path
  Look look_{};
  bool open_ = false;
  std::size_t data_start_ = 0;
  Point pen_;
  detail::Buffer<Run> runs_;
  detail::Buffer<std::size_t> waiting_;
};

} // namespace mazelib
