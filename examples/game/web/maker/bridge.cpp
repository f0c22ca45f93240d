// The maker's form and pictures, as maker-worker.js sees them.
#include "form.hpp"
#include "sheet.hpp"

#include <emscripten/bind.h>

namespace game::maker {
namespace {

using emscripten::val;

// The calls come in this order, and each may be made only if none before it found an error.
class WebMaker {
public:
  explicit WebMaker(const std::string& recipe) : form_(recipe) {}

  void edit(const std::string& name, const std::string& value) { form_.edit(name, value); }

  // {values, errors}, each by the field's name.
  val read() {
    level_ = form_.read();
    val answer = val::object(), values = val::object(), errors = val::object();
    for (const Field& field : form_.fields()) {
      values.set(std::string{field.name}, field.value);
      if (!field.error.empty()) errors.set(std::string{field.name}, field.error);
    }
    answer.set("values", values);
    answer.set("errors", errors);
    return answer;
  }

  // {recipe, figures, places, lacksGaps}, or {error}.
  val build(bool route, bool gaps) {
    Result<std::unique_ptr<Sheet>> made = make_sheet(level_.value(), {route, gaps});
    if (!made) return refusal(made.error());
    sheet_ = *std::move(made);
    val answer = val::object();
    answer.set("recipe", sheet_->recipe);
    answer.set("figures", sheet_->figures);
    answer.set("places", sheet_->places);
    answer.set("lacksGaps", sheet_->lacks_gaps);
    return answer;
  }

  // {text}, or {error}.
  [[nodiscard]] val svg() const {
    const Result<std::string> text = sheet_->svg();
    if (!text) return refusal(text.error());
    val answer = val::object();
    answer.set("text", *text);
    return answer;
  }

  // {width, height, bytes}, or {error}. The bytes last until the next call.
  val pixels(int cell_size) {
    Result<Picture> made = sheet_->pixels(cell_size);
    if (!made) return refusal(made.error());
    picture_ = *std::move(made);
    val answer = val::object();
    answer.set("width", picture_.width);
    answer.set("height", picture_.height);
    answer.set("bytes", emscripten::typed_memory_view(
                            sizeof(Colour) * picture_.colours.size(),
                            reinterpret_cast<const std::uint8_t*>(picture_.colours.data())));
    return answer;
  }

private:
  static val refusal(const Error& error) {
    val answer = val::object();
    answer.set("error", error.message());
    return answer;
  }

  Form form_;
  std::optional<CampaignLevel> level_;
  std::unique_ptr<Sheet> sheet_;
  Picture picture_;
};

} // namespace

EMSCRIPTEN_BINDINGS(maker) {
  emscripten::class_<WebMaker>("Maker")
      .constructor<std::string>()
      .function("edit", &WebMaker::edit)
      .function("read", &WebMaker::read)
      .function("build", &WebMaker::build)
      .function("svg", &WebMaker::svg)
      .function("pixels", &WebMaker::pixels);
}

} // namespace game::maker
