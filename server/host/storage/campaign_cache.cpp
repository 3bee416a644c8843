#include "server/host/storage/campaign_cache.h"

#include <cstdint>
#include <utility>

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/protocol/refusal.h"

namespace vedette::host {

const CampaignIndex::Credential* CampaignCache::credential(std::string_view identity) const {
  const auto found = index_.credentials.find(identity);
  return found == index_.credentials.end() ? nullptr : &found->second;
}

CampaignId CampaignCache::find(std::string_view name) const {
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

Campaign& CampaignCache::open(CampaignId id) {
  if (const auto found = open_.find(id); found != open_.end()) {
    return *found->second;
  }
  return *open_.emplace(id, loader(id)()).first->second;
}

std::function<std::unique_ptr<Campaign>()> CampaignCache::loader(CampaignId id) const {
  return [&storage = storage_, id, name = names().contains(id) ? names().at(id) : ""] {
    try {
      return Campaign::load(storage.records(id));
    } catch (const std::exception& error) {
      throw Failure("The campaign {} cannot be opened, and has been left as it is. {}", quote(name),
                    error.what());
    }
  };
}

CampaignId CampaignCache::reserve(journal::Found& request) {
  const Strings taken = names_taken();
  const std::string wanted = tidy(request.founding().name());
  std::string name = wanted;
  for (int number = 2; const MaybeRefusal refusal = check_new_name("campaign", name, taken);
       ++number) {
    if (!request.may_rename() || refusal->code() != Refusal::NAME_TAKEN) {
      throw NameRefused("{}", refusal->message());
    }
    name = fmt::format("{} {}", wanted, number);
  }
  request.mutable_founding()->set_name(name);
  return reserve(name);
}

CampaignId CampaignCache::reserve(const journal::Adopt& request) {
  journal::Record first;
  if (request.records().empty() || !first.ParseFromString(request.records(0))) {
    throw Failure("Record 1 is damaged or missing.");
  }
  for (const journal::SeatKey& key : first.seat_keys()) {
    if (const CampaignIndex::Credential* known = credential(key.identity())) {
      throw Failure(
          "That campaign is already here, as {}. To go back to this copy of it, use \"restore\".",
          quote(names().at(known->campaign)));
    }
  }
  const std::string name = request.name().empty() ? first.founding().name() : tidy(request.name());
  if (const MaybeRefusal refusal = check_new_name("campaign", name, names_taken())) {
    throw NameRefused("{}", refusal->message());
  }
  return reserve(name);
}

CampaignId CampaignCache::reserve(const std::string& name) {
  const CampaignId last =
      std::max(last_id_, names().empty() ? CampaignId{} : names().rbegin()->first);
  last_id_ = static_cast<CampaignId>(static_cast<std::int64_t>(last) + 1);
  reserved_[last_id_] = name;
  return last_id_;
}

Strings CampaignCache::names_taken() const {
  Strings taken = name_list();
  append(taken, texts_of(reserved_, [](const auto& entry) { return entry.second; }));
  return taken;
}

Strings CampaignCache::name_list() const {
  return texts_of(names(), [](const auto& entry) { return entry.second; });
}

}  // namespace vedette::host
