#include "server/host/scheduling/campaign_queues.h"

#include <chrono>
#include <exception>
#include <utility>

namespace vedette::host {

void CampaignQueues::add(CampaignId id, Task task) {
  queues_[id].tasks.push_back(std::move(task));
  ++tasks_;
  advance(id);
}

void CampaignQueues::add_first(CampaignId id, Task task) {
  queues_[id].loaded = std::make_unique<LoadedCampaign>(id, services_);
  add(id, std::move(task));
}

void CampaignQueues::lose(CampaignId id, const std::string& cause) {
  if (Queue& queue = queues_[id]; queue.is_waiting) {
    queue.loss = cause;
  } else {
    queue.loaded.reset();
  }
}

void CampaignQueues::advance(CampaignId id) {
  Queue& queue = queues_[id];
  if (std::exchange(queue.is_advancing, true)) {
    return;
  }
  while (!queue.is_waiting && !queue.tasks.empty()) {
    take_step(id, queue);
  }
  queue.is_advancing = false;
}

void CampaignQueues::take_step(CampaignId id, Queue& queue) {
  using Kind = Task::TaskError::Kind;
  if (const std::optional<std::string> fault = std::exchange(queue.fault, std::nullopt)) {
    give_up(id, queue, {Kind::kFault, *fault});
  } else if (const std::optional<std::string> loss = std::exchange(queue.loss, std::nullopt)) {
    const bool is_its_own = queue.conclusion && queue.effort.records == 1;
    give_up(id, queue, {is_its_own ? Kind::kNotStored : Kind::kInDoubt, *loss});
  } else if (queue.loaded == nullptr) {
    queue.loaded = std::make_unique<LoadedCampaign>(id, services_);
    // A server may have been stopped between two slices, so it is asked to go on.
    run(id, queue, true, [&queue, load = cache_.loader(id)] {
      queue.loaded->load(load());
      queue.loaded->go_on();
    });
  } else if (!queue.loaded->is_settled()) {
    // One slice at a time is in memory, and a disk that is full stops the run.
    if (gate_.has_unstored(id)) {
      return wait_for_commit(id, queue);
    }
    run(id, queue, true, [&queue] { queue.loaded->go_on(); });
  } else if (queue.loaded->has_renewals()) {
    // The sequel must not be given a code that this campaign could yet lose.
    gate_.has_unstored(id) ? wait_for_commit(id, queue) : wait_for_sequel(id, queue);
  } else if (!queue.conclusion) {
    const Task& task = queue.tasks.front();
    const bool is_brief = task.length == Task::Length::kBrief ||
                          (task.length == Task::Length::kBriefIfSmall && queue.loaded->is_small());
    queue.effort = {};
    run(id, queue, !is_brief, [&queue, &task] { queue.conclusion = task.work(*queue.loaded); });
  } else {
    const Task::Conclusion conclusion = std::move(queue.conclusion);
    take_first(queue);
    conclusion(queue.loaded->campaign(), queue.effort);
  }
}

void CampaignQueues::run(CampaignId id, Queue& queue, bool aside, Work work) {
  queue.loaded->set_following(connections_.following(id));
  auto guarded = [&queue, work = std::move(work)] {
    try {
      work();
    } catch (const std::exception& error) {
      queue.fault = error.what();
    }
  };
  if (!aside) {
    guarded();
    return hand_on(id, queue);
  }
  queue.is_waiting = true;
  services_.run_in_background(
      [&queue, guarded = std::move(guarded)] {
        const auto start = std::chrono::steady_clock::now();
        guarded();
        queue.effort.time += std::chrono::steady_clock::now() - start;
      },
      [this, id, &queue] {
        queue.is_waiting = false;
        hand_on(id, queue);
        advance(id);
      });
}

void CampaignQueues::hand_on(CampaignId id, Queue& queue) {
  if (queue.fault || queue.loss) {
    return;
  }
  LoadedCampaign::Output output = queue.loaded->take_output();
  queue.effort.records += output.writes.empty() ? 0 : 1;
  for (Write& write : output.writes) {
    cache_.note(write);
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

void CampaignQueues::wait_for_commit(CampaignId id, Queue& queue) {
  queue.is_waiting = true;
  gate_.when_stored(id, [this, id, &queue](const std::optional<std::string>& /*failure*/) {
    queue.is_waiting = false;
    if (queue.loaded == nullptr) {
      queue.loss.reset();
    }
    advance(id);
  });
}

void CampaignQueues::wait_for_sequel(CampaignId id, Queue& queue) {
  queue.is_waiting = true;
  renewer_(queue.loaded->take_renewals(),
           [this, id, &queue](const std::optional<std::string>& failure) {
             queue.is_waiting = false;
             // A reissue is not acknowledged while the code that was claimed still works.
             if (failure && queue.conclusion) {
               give_up(id, queue, {Task::TaskError::Kind::kInDoubt, *failure});
             }
             advance(id);
           });
}

void CampaignQueues::give_up(CampaignId id, Queue& queue, const Task::TaskError& error) {
  queue.loaded.reset();
  queue.loss.reset();
  take_first(queue).abandon(error);
  if (error.kind != Task::TaskError::Kind::kNotStored) {
    connections_.drop_all(id);
  }
  // It cannot be loaded again until its earlier writes are stored.
  wait_for_commit(id, queue);
}

Task CampaignQueues::take_first(Queue& queue) {
  Task task = std::move(queue.tasks.front());
  queue.tasks.pop_front();
  queue.conclusion = nullptr;
  --tasks_;
  return task;
}

}  // namespace vedette::host
