#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "client/web/api/lens.h"
#include "client/web/api/part_cache.h"
#include "common/crypto/digest.h"

namespace vedette::web {

/// All that a seat's browsers are told and can ask, with no socket. It is made from the picture and
/// the server's answers alone, so it can show nothing that the seat may not know.
class SeatPresenter {
 public:
  using Answered = std::function<void(std::string json)>;

  /// `send` is given requests that have their ids.
  SeatPresenter(const ClientState& state, Send send, Entropy entropy);

  void share(std::shared_ptr<PartCache> edition) { edition_ = std::move(edition); }
  void picture_changed();

  /// False if the server went away before anything was asked.
  bool has_a_page() const { return state_.online || !parts_.empty(); }
  /// `marks` has the mark of each part that a page holds. Gives the parts that it lacks, with their
  /// marks; empty if there are none.
  std::string changes(std::string_view marks);

  /// Calls back once, now or when the server has answered.
  void ask(std::string_view route, std::string_view body, const Answered& answered);

 private:
  void refresh();
  void note_talk();
  void take(std::string_view route, const Json& query, const Respond& respond);
  std::uint64_t new_id() const;

  const ClientState& state_;
  Entropy entropy_;
  Send send_;
  Lens lens_;
  std::shared_ptr<PartCache> edition_ = std::make_shared<PartCache>();
  Parts parts_;
  client::ReadingPlace read_;
  /// The numbers of the reports that are talk.
  std::vector<int> said_;
  bool is_stale_ = true;
};

}  // namespace vedette::web
