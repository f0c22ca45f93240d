#include "rig.hpp"

#include <game/terminal/decoder.hpp>
#include <game/terminal/painter.hpp>

namespace terminal_bytes_test {

using namespace rig;

TEST_CASE("input decodes the same however it is cut up") {
  const std::string input =
      "wЦ\33[A\33OD\33[1;5C\33[5~\33[3~\33[<0;3;2M\33[<32;4;2M\33[<0;4;2m"
      "\33[<2;1;1M\33[<65;1;1M\33[Mwas\33x\33ц\33\r\33\177\33\33[A\33[O\33\33";
  const std::vector<Event> expected{{Event::typed, 'w'},
                                    {Event::typed, U'Ц'},
                                    {Event::typed, U'↑'},
                                    {Event::typed, U'←'},
                                    {Event::typed, U'→'},
                                    {Event::typed, U'↗'},
                                    {Event::pointer_down, 0, {2.5, 3}},
                                    {Event::pointer_move, 0, {3.5, 3}},
                                    {Event::pointer_up, 0, {3.5, 3}},
                                    {Event::right_click, 0, {0.5, 1}},
                                    {Event::typed, '-'},
                                    {Event::blur},
                                    {Event::typed, escape_key},
                                    {Event::typed, escape_key}};
  for (const std::size_t piece : {1U, 2U, 5U, 500U}) {
    Decoder decoder;
    std::vector<Event> events;
    for (std::size_t at = 0; at < input.size(); at += piece) {
      decoder.bytes += input.substr(at, piece);
      while (const auto event = decoder.next(at + piece >= input.size())) events.push_back(*event);
    }
    CHECK(events == expected);
  }
}

TEST_CASE("only what changed is sent, in the colours that the terminal has") {
  for (const bool true_colour : {true, false}) {
    Painter painter{true_colour};
    painter.reset(20, 5);
    Frame frame;
    frame.background = {0, 0, 0};
    CHECK(painter.paint(frame).size() > 100);
    CHECK(painter.paint(frame).empty());
    draw_box(frame.shapes, {{3, 5}, {4, 6}}, {255, 0, 0});
    CHECK(painter.paint(frame) ==
          join("\33[?2026h\33[m\33[3;4H",
               true_colour ? "\33[38;2;255;0;0;48;2;0;0;0m" : "\33[38;5;196;48;5;16m",
               "▄\33[?2026l"));
  }
}

TEST_CASE("text takes the columns that a terminal gives it") {
  CHECK(columns_of("a迷路ц") == 6);
  CHECK(start_of("迷路の旅", 5) == "迷路");
  CHECK(lines_of("迷路の旅に出かけよう", 8) == 3);
#ifndef _WIN32
  CHECK(columns_of("e\u0301") == 1);
#endif

  Painter painter{false};
  painter.reset(10, 1);
  Frame frame;
  painter.paint(frame);
  frame.write({{5, 1}, Align::centre}, "迷路!");
  const std::string sent{painter.paint(frame)};
  CHECK_THAT(sent, has("\33[1;3H") && has("m迷\33[1;5H路\33[1;7H!"));
}

} // namespace terminal_bytes_test
