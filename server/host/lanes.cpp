#include "server/host/lanes.h"

#include <chrono>
#include <exception>
#include <utility>

namespace vedette::host {

void Lanes::add(CampaignId id, Errand errand) {
  lanes_[id].errands.push_back(std::move(errand));
  ++errands_;
  advance(id);
}

void Lanes::add_first(CampaignId id, Errand errand) {
  lanes_[id].sitting = std::make_unique<Sitting>(id, surroundings_);
  add(id, std::move(errand));
}

void Lanes::lose(CampaignId id, const std::string& cause) {
  if (Lane& lane = lanes_[id]; lane.is_waiting) {
    lane.loss = cause;
  } else {
    lane.sitting.reset();
  }
}

void Lanes::advance(CampaignId id) {
  Lane& lane = lanes_[id];
  if (std::exchange(lane.is_advancing, true)) {
    return;
  }
  while (!lane.is_waiting && !lane.errands.empty()) {
    take_step(id, lane);
  }
  lane.is_advancing = false;
}

void Lanes::take_step(CampaignId id, Lane& lane) {
  using Kind = Errand::Mishap::Kind;
  if (const std::optional<std::string> fault = std::exchange(lane.fault, std::nullopt)) {
    give_up(id, lane, {Kind::kFault, *fault});
  } else if (const std::optional<std::string> loss = std::exchange(lane.loss, std::nullopt)) {
    const bool is_its_own = lane.conclusion && lane.effort.records == 1;
    give_up(id, lane, {is_its_own ? Kind::kNotStored : Kind::kInDoubt, *loss});
  } else if (lane.sitting == nullptr) {
    lane.sitting = std::make_unique<Sitting>(id, surroundings_);
    // A server may have been stopped between two slices, so it is asked to go on.
    run(id, lane, true, [&lane, load = library_.loader(id)] {
      lane.sitting->load(load());
      lane.sitting->go_on();
    });
  } else if (!lane.sitting->is_settled()) {
    // One slice at a time is in memory, and a disk that is full stops the run.
    if (gate_.has_unstored(id)) {
      return wait_for_commit(id, lane);
    }
    run(id, lane, true, [&lane] { lane.sitting->go_on(); });
  } else if (lane.sitting->has_renewals()) {
    // The sequel must not be given a code that this campaign could yet lose.
    gate_.has_unstored(id) ? wait_for_commit(id, lane) : wait_for_sequel(id, lane);
  } else if (!lane.conclusion) {
    const Errand& errand = lane.errands.front();
    const bool is_brief =
        errand.length == Errand::Length::kBrief ||
        (errand.length == Errand::Length::kBriefIfSmall && lane.sitting->is_small());
    lane.effort = {};
    run(id, lane, !is_brief, [&lane, &errand] { lane.conclusion = errand.work(*lane.sitting); });
  } else {
    const Errand::Conclusion conclusion = std::move(lane.conclusion);
    take_first(lane);
    conclusion(lane.sitting->campaign(), lane.effort);
  }
}

void Lanes::run(CampaignId id, Lane& lane, bool aside, Work work) {
  lane.sitting->set_following(connections_.following(id));
  auto guarded = [&lane, work = std::move(work)] {
    try {
      work();
    } catch (const std::exception& error) {
      lane.fault = error.what();
    }
  };
  if (!aside) {
    guarded();
    return hand_on(id, lane);
  }
  lane.is_waiting = true;
  surroundings_.aside(
      [&lane, guarded = std::move(guarded)] {
        const auto start = std::chrono::steady_clock::now();
        guarded();
        lane.effort.time += std::chrono::steady_clock::now() - start;
      },
      [this, id, &lane] {
        lane.is_waiting = false;
        hand_on(id, lane);
        advance(id);
      });
}

void Lanes::hand_on(CampaignId id, Lane& lane) {
  if (lane.fault || lane.loss) {
    return;
  }
  Sitting::Output output = lane.sitting->take_output();
  lane.effort.records += output.writes.empty() ? 0 : 1;
  for (Write& write : output.writes) {
    library_.note(write);
    gate_.write(std::move(write));
  }
  if (!output.news.empty()) {
    connections_.tell(id, std::move(output.news));
  }
  for (Work& announcement : output.announcements) {
    gate_.when_stored(
        id, [announce = std::move(announcement)](const std::optional<std::string>& failure) {
          if (!failure) {
            announce();
          }
        });
  }
}

void Lanes::wait_for_commit(CampaignId id, Lane& lane) {
  lane.is_waiting = true;
  gate_.when_stored(id, [this, id, &lane](const std::optional<std::string>& /*failure*/) {
    lane.is_waiting = false;
    if (lane.sitting == nullptr) {
      lane.loss.reset();
    }
    advance(id);
  });
}

void Lanes::wait_for_sequel(CampaignId id, Lane& lane) {
  lane.is_waiting = true;
  renewer_(lane.sitting->take_renewals(),
           [this, id, &lane](const std::optional<std::string>& failure) {
             lane.is_waiting = false;
             // A reissue is not acknowledged while the code that was claimed still works.
             if (failure && lane.conclusion) {
               give_up(id, lane, {Errand::Mishap::Kind::kInDoubt, *failure});
             }
             advance(id);
           });
}

void Lanes::give_up(CampaignId id, Lane& lane, const Errand::Mishap& mishap) {
  lane.sitting.reset();
  lane.loss.reset();
  take_first(lane).abandon(mishap);
  if (mishap.kind != Errand::Mishap::Kind::kNotStored) {
    connections_.drop_all(id);
  }
  // It cannot be loaded again until its earlier writes are stored.
  wait_for_commit(id, lane);
}

Errand Lanes::take_first(Lane& lane) {
  Errand errand = std::move(lane.errands.front());
  lane.errands.pop_front();
  lane.conclusion = nullptr;
  --errands_;
  return errand;
}

}  // namespace vedette::host
