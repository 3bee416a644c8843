#include "server/host/library.h"

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"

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
  if (!open_.contains(id)) {
    try {
      open_.emplace(id, Campaign::load(archive_.records(id)));
    } catch (const std::exception& error) {
      throw Failure("The campaign {} cannot be opened, and has been left as it is. {}",
                    quote(names().at(id)), error.what());
    }
  }
  return *open_.at(id);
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
  const auto id = static_cast<CampaignId>(
      names().empty() ? 1 : static_cast<std::int64_t>(names().rbegin()->first) + 1);
  open_[id] = std::make_unique<Campaign>(request.founding());
  return id;
}

Lines Library::name_list() const {
  return texts_of(names(), [](const auto& entry) { return entry.second; });
}

}  // namespace vedette::host
