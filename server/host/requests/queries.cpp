#include "server/host/requests/queries.h"

#include "common/base/failure.h"
#include "server/host/updates/updates.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/context/fog.h"
#include "server/rules/umpire/previews.h"

namespace vedette::host {
namespace {

MaybeRefusal check_may_read(const Campaign& campaign, Audience reader, Audience owner) {
  if (rules::may_read(campaign.game().board(), campaign.game().position(), reader, owner)) {
    return kAllowed;
  }
  return refuse(Refusal::NOT_ALLOWED,
                "Until the campaign ends, only the umpire can see what another seat sees.");
}

}  // namespace

MaybeRefusal read_log(const Campaign& campaign, const wire::Seat& reader,
                      const wire::ReadLog& query, wire::Answer& answer) {
  if (auto refusal = check_may_read(campaign, reader.audience(), query.audience())) {
    return refusal;
  }
  wire::Update page;
  ensure(page.ParseFromString(
             page_after(campaign, query.audience(), query.after(), reader.name()).reports),
         "a page can be read");
  answer.mutable_reports()->Swap(page.mutable_reports());
  return kAllowed;
}

MaybeRefusal recall(const Campaign& campaign, Audience reader, const wire::Recall& query,
                    wire::Answer& answer) {
  if (auto refusal = check_may_read(campaign, reader, query.audience())) {
    return refusal;
  }
  const int reports = campaign.logs().size(query.audience());
  if (query.report() < 0 || query.report() > reports) {
    return refuse(Refusal::BAD_REQUEST, "That log has reports 1 to {}.", reports);
  }
  if (query.report() == 0) {
    *answer.mutable_view() = rules::view_of(campaign.game(), query.audience());
  } else {
    *answer.mutable_view() = rules::view_of(
        campaign.game().after(campaign.logs().events_through(query.audience(), query.report())),
        query.audience());
  }
  return kAllowed;
}

MaybeRefusal chronicle(const Campaign& campaign, const wire::Seat& seat,
                       const wire::Chronicle& query, const ChronicleWriter& write,
                       wire::Answer& answer) {
  const Audience owner = query.has_audience() ? query.audience() : seat.audience();
  if (auto refusal = check_may_read(campaign, seat.audience(), owner)) {
    return refusal;
  }
  const PageReader reader = page_reader(campaign, seat, owner);
  answer.set_page(write(campaign, reader));
  answer.set_page_for(reader.audience);
  return kAllowed;
}

MaybeRefusal gazette(const Campaign& campaign, const wire::Seat& seat, const wire::Gazette& query,
                     const GazetteWriter& write, wire::Answer& answer) {
  const Audience owner = query.has_audience() ? query.audience() : seat.audience();
  if (auto refusal = check_may_read(campaign, seat.audience(), owner)) {
    return refusal;
  }
  const PageReader reader = query.is_public() ? page_reader(campaign, {}, wire::PUBLIC)
                                              : page_reader(campaign, seat, owner);
  answer.set_page_for(reader.audience);
  return write(campaign, reader, query, *answer.mutable_page());
}

MaybeRefusal read_story(const Campaign& campaign, const wire::Seat& seat, int battle,
                        wire::Answer& answer) {
  const rules::Game& game = campaign.game();
  const Battle* found = find_any_battle(game.position(), battle);
  if (found == nullptr) {
    return rules::refuse_unknown_battle(game.position(), battle);
  }
  *answer.mutable_story() = campaign.stories().story_for(game.board(), *found, seat);
  return kAllowed;
}

MaybeRefusal picture(const Campaign& campaign, const wire::Seat& seat, const std::string& hash,
                     wire::Answer& answer) {
  const std::string* file = !hash.empty() && hash == campaign.game().board().map().picture().hash()
                                ? &campaign.picture()
                                : campaign.stories().photograph_for(campaign.game(), hash, seat);
  if (file == nullptr) {
    return refuse(Refusal::UNKNOWN_NAME, "This campaign has no such picture.");
  }
  answer.set_picture(*file);
  return kAllowed;
}

MaybeRefusal preview(const Campaign& campaign, const umpire::Ruling& ruling, wire::Answer& answer) {
  umpire::Preview shown;
  if (auto refusal = rules::preview_ruling(campaign.game(), ruling, shown)) {
    return refusal;
  }
  answer.set_preview(shown.SerializeAsString());
  return kAllowed;
}

MaybeRefusal claim_seat(const Campaign& campaign, const wire::Seat& seat, wire::Answer& answer) {
  const wire::Table& table = campaign.game().position().table;
  if (!table.has_sequel()) {
    return with_typing_advice(refuse(Refusal::NOTHING_TO_DO, "There is no next season yet."),
                              R"(The host starts one with "vedette-server new --continue".)");
  }
  if (!contains(table.sequel().seats(), seat.name())) {
    return refuse(Refusal::NOT_ALLOWED, "{} has no seat for {}. Ask its umpire for one.",
                  quote(table.sequel().campaign()), seat.name());
  }
  answer.set_code(campaign.sequel_codes().code_for(seat).text());
  return kAllowed;
}

}  // namespace vedette::host
