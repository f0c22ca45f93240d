#include "seed_search.hpp"

#include "levels.hpp"
#include "progress.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <vector>

namespace mazegen {
namespace {

using namespace mazelib;

// Hands out the seeds in rising order, a batch at a time. Every batch below a find has then been
// handed out already, so stopping at the first find cannot miss a lower one.
class SharedSearch {
public:
  SharedSearch(const Recipe& recipe, SeedRange seeds, const Target& target)
      : recipe_(recipe), seeds_(seeds), target_(target),
        batch_(cells_a_batch / grid_of(recipe)->index_count() + 1),
        progress_("seeds tried", seeds.count) {}

  [[nodiscard]] std::uint64_t batch_count() const { return (seeds_.count - 1) / batch_ + 1; }

  void work() {
    std::unique_lock lock{mutex_};
    try {
      while (taken_ < seeds_.count && !failure_ &&
             !(best_ && best_->meets_target && target_.pick == Pick::first)) {
        const SeedRange batch{seeds_.first + taken_, (std::min)(batch_, seeds_.count - taken_)};
        taken_ += batch.count;
        lock.unlock();
        const Finding found = search_here(recipe_, batch, target_);
        lock.lock();
        best_ = best_ ? merge(*best_, found, target_) : found;
        progress_.update(done_ += batch.count);
      }
    } catch (...) {
      if (!lock) lock.lock();
      failure_ = std::current_exception();
    }
  }

  [[nodiscard]] Finding result() const {
    if (failure_) std::rethrow_exception(failure_);
    return *best_;
  }

private:
  static constexpr std::uint64_t cells_a_batch = 200'000;

  const Recipe& recipe_;
  SeedRange seeds_;
  const Target& target_;
  std::uint64_t batch_;
  std::mutex mutex_;
  Progress progress_;
  std::uint64_t taken_ = 0;
  std::uint64_t done_ = 0;
  std::optional<Finding> best_;
  std::exception_ptr failure_;
};

} // namespace

Finding find_seed(const Recipe& recipe, SeedRange seeds, const SearchPlan& plan) {
  SharedSearch shared{recipe, seeds, plan.target};
  const unsigned wanted = plan.threads > 0 ? plan.threads : std::thread::hardware_concurrency();
  std::vector<std::thread> helpers;
  helpers.reserve(wanted);
  try {
    while (helpers.size() + 1 < std::min<std::uint64_t>(wanted, shared.batch_count()))
      helpers.emplace_back([&shared] { shared.work(); });
  } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): fewer threads will do
  }
  shared.work();
  for (std::thread& helper : helpers) helper.join();

  const Finding found = shared.result();
  if (found.meets_target) return found;
  throw Error{"none of the seeds " + std::to_string(seeds.first) + ".." +
              std::to_string(seeds.first + (seeds.count - 1)) +
              " meets the target: the nearest is " + std::to_string(found.seed) + ", with " +
              std::string{name_of(plan.target.measure)} + " " + std::to_string(found.value)};
}

} // namespace mazegen
