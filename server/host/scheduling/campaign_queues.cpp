#include "server/host/scheduling/campaign_queues.h"

#include <chrono>
#include <exception>
#include <utility>

namespace vedette::host {
namespace {

/// Returns the text of whatever the work throws, since one campaign must not stop the others.
std::optional<std::string> fault_of(const Job& work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::exception& error) {
    return error.what();
  }
}

bool is_brief(const Task& task, const LoadedCampaign& loaded) {
  return task.length() == TaskLength::kBrief ||
         (task.length() == TaskLength::kBriefIfCampaignIsSmall && loaded.is_small());
}

}  // namespace

void CampaignQueues::add(CampaignId id, std::unique_ptr<Task> task) {
  queues_[id].tasks.push_back(std::move(task));
  ++task_count_;
  drain(id);
}

void CampaignQueues::add_founding(CampaignId id, std::unique_ptr<Task> task) {
  queues_[id].loaded = std::make_unique<LoadedCampaign>(id, services_);
  add(id, std::move(task));
}

void CampaignQueues::discard(CampaignId id, const std::string& cause) {
  if (Queue& queue = queues_[id]; queue.is_waiting) {
    queue.commit_failure = cause;
  } else {
    queue.loaded.reset();
  }
}

void CampaignQueues::drain(CampaignId id) {
  Queue& queue = queues_[id];
  if (std::exchange(queue.is_draining, true)) {
    return;
  }
  for (queue_bot(id, queue); !queue.is_waiting && !queue.tasks.empty(); queue_bot(id, queue)) {
    run_next(id, queue);
  }
  queue.is_draining = false;
}

void CampaignQueues::queue_bot(CampaignId id, Queue& queue) {
  if (queue.is_waiting || !queue.tasks.empty() || !make_bot_task_ || queue.loaded == nullptr ||
      !queue.loaded->may_bot_move()) {
    return;
  }
  // The bot must not run ahead of the disk.
  if (gate_.has_unstored(id)) {
    gate_.when_stored(id, [this, id](const CommitFailure& /*failure*/) { drain(id); });
  } else {
    queue.tasks.push_back(make_bot_task_(id));
    ++task_count_;
  }
}

void CampaignQueues::run_next(CampaignId id, Queue& queue) {
  using Kind = TaskError::Kind;
  if (const std::optional<std::string> fault = std::exchange(queue.fault, std::nullopt)) {
    fail_first(id, queue, {Kind::kFault, *fault});
  } else if (const auto failure = std::exchange(queue.commit_failure, std::nullopt)) {
    const bool was_its_only_record = queue.first_has_run && queue.cost.records == 1;
    fail_first(id, queue, {was_its_only_record ? Kind::kNotStored : Kind::kInDoubt, *failure});
  } else if (queue.loaded == nullptr) {
    queue.loaded = std::make_unique<LoadedCampaign>(id, services_);
    run_on_worker(id, queue, [&queue, load = cache_.loader(id)] {
      queue.loaded->load(load());
      // The last server may have been stopped between two slices.
      queue.loaded->continue_play();
    });
  } else if (!queue.loaded->is_settled()) {
    // One slice at a time is in memory, and a disk that is full stops the run.
    if (gate_.has_unstored(id)) {
      return wait_for_commit(id, queue);
    }
    run_on_worker(id, queue, [&queue] { queue.loaded->continue_play(); });
  } else if (queue.loaded->has_renewals()) {
    // The sequel must not be given a code that this campaign could yet lose.
    gate_.has_unstored(id) ? wait_for_commit(id, queue) : wait_for_sequel(id, queue);
  } else if (!queue.first_has_run) {
    Task& task = *queue.tasks.front();
    const auto work = [&queue, &task] {
      task.run(*queue.loaded);
      queue.first_has_run = true;
    };
    queue.cost = {};
    is_brief(task, *queue.loaded) ? run_here(id, queue, work) : run_on_worker(id, queue, work);
  } else {
    pop_first(queue)->finish(queue.loaded->campaign(), queue.cost);
  }
}

void CampaignQueues::run_here(CampaignId id, Queue& queue, const Job& work) {
  queue.loaded->set_subscriptions(connections_.subscriptions(id));
  queue.fault = fault_of(work);
  flush_output(id, queue);
}

void CampaignQueues::run_on_worker(CampaignId id, Queue& queue, Job work) {
  queue.loaded->set_subscriptions(connections_.subscriptions(id));
  queue.is_waiting = true;
  services_.run_in_background(
      [&queue, work = std::move(work)] {
        const auto start = std::chrono::steady_clock::now();
        queue.fault = fault_of(work);
        queue.cost.time += std::chrono::steady_clock::now() - start;
      },
      [this, id, &queue] {
        queue.is_waiting = false;
        flush_output(id, queue);
        drain(id);
      });
}

void CampaignQueues::flush_output(CampaignId id, Queue& queue) {
  if (queue.fault || queue.commit_failure) {
    return;
  }
  LoadedCampaign::Output output = queue.loaded->take_output();
  queue.cost.records += output.writes.empty() ? 0 : 1;
  for (PendingRecord& write : output.writes) {
    cache_.add_to_index(write);
    gate_.write(std::move(write));
  }
  if (!output.updates.empty()) {
    connections_.broadcast(id, std::move(output.updates));
  }
  for (Job& announcement : output.announcements) {
    gate_.when_stored(id, [announce = std::move(announcement)](const CommitFailure& failure) {
      if (!failure) {
        announce();
      }
    });
  }
}

void CampaignQueues::wait_for_commit(CampaignId id, Queue& queue) {
  queue.is_waiting = true;
  gate_.when_stored(id, [this, id, &queue](const CommitFailure& /*failure*/) {
    queue.is_waiting = false;
    if (queue.loaded == nullptr) {
      queue.commit_failure.reset();
    }
    drain(id);
  });
}

void CampaignQueues::wait_for_sequel(CampaignId id, Queue& queue) {
  queue.is_waiting = true;
  renewer_(queue.loaded->take_renewals(), [this, id, &queue](const CommitFailure& failure) {
    queue.is_waiting = false;
    // A reissue is not acknowledged while the code that was claimed still works.
    if (failure && queue.first_has_run) {
      fail_first(id, queue, {TaskError::Kind::kInDoubt, *failure});
    }
    drain(id);
  });
}

void CampaignQueues::fail_first(CampaignId id, Queue& queue, const TaskError& error) {
  queue.loaded.reset();
  queue.commit_failure.reset();
  pop_first(queue)->fail(error);
  if (error.kind != TaskError::Kind::kNotStored) {
    connections_.drop_all(id);
  }
  // The campaign cannot be loaded again until its earlier writes are stored.
  wait_for_commit(id, queue);
}

std::unique_ptr<Task> CampaignQueues::pop_first(Queue& queue) {
  std::unique_ptr<Task> task = std::move(queue.tasks.front());
  queue.tasks.pop_front();
  queue.first_has_run = false;
  --task_count_;
  return task;
}

}  // namespace vedette::host
