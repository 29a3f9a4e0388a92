#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace drifttool {

/// Calls `work(i)` for each i below `count`, on up to `threads` threads, and rethrows what it throws.
template <typename Work>
void for_each_index(std::size_t count, std::size_t threads, Work work) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&] {
    for (std::size_t i = next++; i < count; i = next++) work(i);
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t started = 1; started < std::min(count, threads); ++started) {
    helpers.push_back(std::async(std::launch::async | std::launch::deferred, drain));
  }
  drain();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace drifttool
