#include "server/notify/notice_queue.h"

#include <algorithm>
#include <utility>

#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/text/reports/message_json.h"

namespace vedette::notify {

NoticeQueue::NoticeQueue(std::filesystem::path folder, host::Logger log)
    : folder_(std::move(folder)), log_(std::move(log)) {
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator{folder_, missing}) {
    const std::filesystem::path& file = entry.path();
    const int number = parse_integer(file.stem().string()).value_or(0);
    if (file != file_of(number)) {
      continue;
    }
    last_number_ = std::max<std::int64_t>(last_number_, number);
    try {
      const Json stored = Json::parse(read_file(file));
      waiting_[number] = {.campaign = stored.at("campaign").get<std::string>(),
                          .sentences = stored.at("sentences").get<Strings>()};
    } catch (const std::exception&) {
      log_(fmt::format("The notice in {} is damaged, and is dropped.", file.string()));
      erase(number);
    }
  }
}

void NoticeQueue::add(const host::Notice& notice) {
  const std::scoped_lock lock{mutex_};
  if (waiting_.size() >= kMaxNotices) {
    log_(
        fmt::format("{} notices are waiting to be posted, so the oldest is dropped.", kMaxNotices));
    erase(waiting_.begin()->first);
  }
  waiting_[++last_number_] = notice;
  try {
    make_private_folder(folder_);
    // It is not synced, since play must not wait for the disk on its account.
    write_new_file(file_of(last_number_),
                   json_line({{"campaign", notice.campaign}, {"sentences", notice.sentences}}));
  } catch (const Failure& failure) {
    log_(fmt::format("A notice will be lost if the server stops before it is posted. {}",
                     failure.what()));
  }
  added_.notify_one();
}

std::optional<NoticeQueue::Entry> NoticeQueue::oldest(const std::stop_token& stop) {
  std::unique_lock lock{mutex_};
  if (!added_.wait(lock, stop, [this] { return !waiting_.empty(); }) || stop.stop_requested()) {
    return std::nullopt;
  }
  return Entry{waiting_.begin()->first, waiting_.begin()->second};
}

void NoticeQueue::remove(std::int64_t number) {
  const std::scoped_lock lock{mutex_};
  erase(number);
}

std::filesystem::path NoticeQueue::file_of(std::int64_t number) const {
  return folder_ / fmt::format("{}.json", number);
}

void NoticeQueue::erase(std::int64_t number) {
  waiting_.erase(number);
  std::error_code ignored;
  std::filesystem::remove(file_of(number), ignored);
}

}  // namespace vedette::notify
