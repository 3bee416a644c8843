#include "server/host/library.h"

#include <cstdint>
#include <utility>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/game/verdict.h"

namespace vedette::host {

const Directory::Credential* Library::credential(std::string_view identity) const {
  const auto found = directory_.credentials.find(identity);
  return found == directory_.credentials.end() ? nullptr : &found->second;
}

CampaignId Library::find(std::string_view name) const {
  if (names().empty()) {
    throw Failure("There is no campaign in this folder.");
  }
  for (const auto& [id, known] : names()) {
    if (name.empty() ? names().size() == 1 : fold_case(known) == fold_case(tidy(name))) {
      return id;
    }
  }
  if (name.empty()) {
    throw Failure("Name the campaign with --campaign: {}.", list_of(name_list(), "or"));
  }
  throw Failure("{}", refuse_unknown("campaign", name, name_list()).message());
}

Campaign& Library::open(CampaignId id) {
  if (const auto found = open_.find(id); found != open_.end()) {
    return *found->second;
  }
  try {
    return *open_.emplace(id, Campaign::load(archive_.records(id))).first->second;
  } catch (const std::exception& error) {
    throw Failure("The campaign {} cannot be opened, and has been left as it is. {}",
                  quote(names().at(id)), error.what());
  }
}

CampaignId Library::create(journal::Found& request) {
  const Lines taken = name_list();
  const std::string wanted = tidy(request.founding().name());
  std::string name = wanted;
  for (int number = 2; const Verdict refusal = check_new_name("campaign", name, taken); ++number) {
    if (!request.may_rename() || refusal->code() != Refusal::NAME_TAKEN) {
      throw Failure("{} Choose another name with --name.", refusal->message());
    }
    name = fmt::format("{} {}", wanted, number);
  }
  request.mutable_founding()->set_name(name);
  const CampaignId id = next_id();
  open_[id] = std::make_unique<Campaign>(request.founding());
  return id;
}

Batch Library::adopt(const journal::Adopt& request) {
  const CampaignId id = next_id();
  Lines records{request.records().begin(), request.records().end()};
  Batch writes;
  for (std::string& bytes : records) {
    journal::Record record;
    if (!record.ParseFromString(bytes)) {
      throw Failure("Record {} is damaged.", writes.size() + 1);
    }
    for (const journal::SeatKey& key : record.seat_keys()) {
      if (const Directory::Credential* known = credential(key.identity())) {
        throw Failure(
            "That campaign is already here, as {}. To go back to this copy of it, use \"restore\".",
            quote(names().at(known->campaign)));
      }
    }
    if (writes.empty() && !request.name().empty()) {
      record.mutable_founding()->set_name(tidy(request.name()));
      bytes = record.SerializeAsString();
    }
    writes.emplace_back(id, record);
  }
  std::unique_ptr<Campaign> campaign = Campaign::load(records);
  if (const Verdict refusal = check_new_name("campaign", campaign->name(), name_list())) {
    throw Failure("{} Choose another name with --name.", refusal->message());
  }
  open_[id] = std::move(campaign);
  return writes;
}

CampaignId Library::next_id() const {
  return static_cast<CampaignId>(
      names().empty() ? 1 : static_cast<std::int64_t>(names().rbegin()->first) + 1);
}

Lines Library::name_list() const {
  return texts_of(names(), [](const auto& entry) { return entry.second; });
}

}  // namespace vedette::host
