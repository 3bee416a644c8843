#include "server/host/storage/campaign_cache.h"

#include <cstdint>
#include <utility>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/protocol/refusal.h"

namespace vedette::host {

std::string adopted_name(const journal::Adopt& request) {
  std::string name = tidy(request.name());
  for (auto bytes = request.records().rbegin(); name.empty() && bytes != request.records().rend();
       ++bytes) {
    journal::Record record;
    name = record.ParseFromString(*bytes) ? name_given_by(record).value_or("") : "";
  }
  return name;
}

const CampaignIndex::Credential* CampaignCache::credential(std::string_view identity) const {
  const auto found = index_.credentials.find(identity);
  return found == index_.credentials.end() ? nullptr : &found->second;
}

std::map<CampaignId, std::string> CampaignCache::open_names() const {
  std::map<CampaignId, std::string> open = names();
  std::erase_if(open, [this](const auto& entry) { return index_.closed.contains(entry.first); });
  return open;
}

CampaignId CampaignCache::find(std::string_view name) const {
  if (names().empty()) {
    throw Failure("There is no campaign in this folder.");
  }
  const std::size_t open_count = names().size() - index_.closed.size();
  for (const auto& [id, known] : names()) {
    if (name.empty() ? names().size() == 1 || (open_count == 1 && !index_.closed.contains(id))
                     : fold_case(known) == fold_case(tidy(name))) {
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
  request.mutable_founding()->set_name(free_name(request.founding().name(), request.may_rename()));
  return reserve(request.founding().name());
}

CampaignId CampaignCache::reserve(journal::Relabel& request) {
  if (!request.change().has_name()) {
    return {};
  }
  request.mutable_change()->set_name(free_name(request.change().name(), request.may_rename(),
                                               names().at(find(request.campaign()))));
  return reserve(request.change().name());
}

CampaignId CampaignCache::reserve(const journal::Adopt& request) {
  journal::Record first;
  if (request.records().empty() || !first.ParseFromString(request.records(0))) {
    throw Failure("Record 1 is damaged or missing.");
  }
  for (const journal::SeatKey& key : first.seat_keys()) {
    if (const CampaignIndex::Credential* known = credential(key.identity())) {
      throw Failure(
          "That campaign is already here, as {}. To go back to this copy of it, restore it "
          "instead.",
          quote(names().at(known->campaign)));
    }
  }
  return reserve(free_name(adopted_name(request), false));
}

CampaignId CampaignCache::reserve(const std::string& name) {
  const CampaignId last =
      std::max(last_id_, names().empty() ? CampaignId{} : names().rbegin()->first);
  last_id_ = static_cast<CampaignId>(static_cast<std::int64_t>(last) + 1);
  reserved_[last_id_] = name;
  return last_id_;
}

std::string CampaignCache::free_name(const std::string& wanted, bool may_number,
                                     std::string_view own) const {
  Strings taken = name_list();
  std::erase(taken, own);
  append(taken, texts_of(reserved_, [](const auto& entry) { return entry.second; }));
  std::string name = tidy(wanted);
  for (int number = 2; const MaybeRefusal refusal = check_new_name("campaign", name, taken);
       ++number) {
    if (!may_number || refusal->code() != Refusal::NAME_TAKEN) {
      throw NameRefused("{}", refusal->message());
    }
    const std::string suffix = fmt::format(" {}", number);
    name = tidy(encode(decode(tidy(wanted)).substr(0, limits::kNameCharacters - suffix.size()))) +
           suffix;
  }
  return name;
}

Strings CampaignCache::name_list() const {
  return texts_of(names(), [](const auto& entry) { return entry.second; });
}

}  // namespace vedette::host
