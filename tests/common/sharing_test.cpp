// The helpers by which many connections share one value, or take turns.
#include <string>

#include <gmock/gmock.h>

#include "common/base/shared_pool.h"
#include "common/net/turn_queue.h"

namespace vedette::test {
namespace {

TEST(SharedPool, KeepsAValueOnlyWhileSomebodyHoldsIt) {
  SharedPool<std::string, int> pool;
  int made = 0;
  const auto make = [&made] { return ++made; };
  std::shared_ptr<int> first = pool.find_or_make("a", make);
  EXPECT_EQ(pool.find_or_make("a", make), first);
  EXPECT_EQ(*pool.find_or_make("b", make), 2);
  EXPECT_EQ(*pool.find_or_make("b", make), 3);
  EXPECT_EQ(pool.find("a"), first);
  EXPECT_EQ(pool.find("b"), nullptr);
  EXPECT_EQ(pool.find("c"), nullptr);
  EXPECT_EQ(pool.find_or_make("a", make), first);
  first.reset();
  EXPECT_EQ(*pool.find_or_make("a", make), 4);
}

TEST(TurnQueue, StartsOneTurnAtATimeInOrder) {
  TurnQueue queue;
  std::string started;
  queue.ask_for_turn([&] { started += "a"; });
  queue.ask_for_turn([&] {
    started += "b";
    queue.end_turn();
  });
  queue.ask_for_turn([&] { started += "c"; });
  EXPECT_EQ(started, "a");
  queue.end_turn();
  EXPECT_EQ(started, "abc");
  queue.ask_for_turn([&] { started += "d"; });
  EXPECT_EQ(started, "abc");
  queue.end_turn();
  queue.end_turn();
  queue.ask_for_turn([&] { started += "e"; });
  EXPECT_EQ(started, "abcde");
}

}  // namespace
}  // namespace vedette::test
