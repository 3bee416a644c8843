#include "client/link/evidence_recorder.h"

#include <fstream>
#include <optional>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/platform/environment.h"
#include "common/platform/file.h"
#include "common/platform/files.h"
#include "common/reports/fact_traits.h"
#include "common/reports/undoing.h"

namespace vedette::client {

namespace {

std::filesystem::path heard_file(std::filesystem::path evidence) {
  return evidence.replace_extension("heard");
}

}  // namespace

std::filesystem::path evidence_file(const SeatCode& code) {
  return state_folder() / "evidence" / (code.identity() + ".txt");
}

Evidence read_evidence(const std::filesystem::path& file) {
  Evidence evidence;
  std::ifstream input{file};
  // A line may have been cut short by a crash. What it held is stored again at the next connection.
  for (std::string line; std::getline(input, line);) {
    const std::optional<std::string> bytes =
        line.ends_with('.') ? from_hex(line.substr(0, line.size() - 1)) : std::nullopt;
    if (wire::Exhibit exhibit; bytes && exhibit.ParseFromString(*bytes)) {
      evidence.push_back(std::move(exhibit));
    }
  }
  return evidence;
}

wire::Heard last_heard(const SeatCode& code) {
  int number = 0;
  std::int64_t time = 0;
  wire::Heard heard;
  if (std::ifstream{heard_file(evidence_file(code))} >> number >> time) {
    heard.set_number(number);
    heard.set_time(time);
  }
  return heard;
}

void discard_evidence(const SeatCode& code) {
  std::filesystem::remove(evidence_file(code));
  std::filesystem::remove(heard_file(evidence_file(code)));
}

EvidenceRecorder::EvidenceRecorder(std::filesystem::path file) : file_(std::move(file)) {
  if_possible([this] {
    make_private_folder(file_.parent_path().parent_path());
    make_private_folder(file_.parent_path());
  });
  for (const wire::Exhibit& exhibit : read_evidence(file_)) {
    if (!exhibit.has_nonce()) {
      stored_.insert(digest_of(exhibit));
    }
  }
}

void EvidenceRecorder::record(const ClientState& state, std::size_t count) {
  wire::Exhibit exhibit;
  if (stored_.insert(digest_of(exhibit)).second) {
    *exhibit.mutable_setting() = first_setting(state);
    exhibit.set_audience(state.seat.audience());
    store(exhibit);
    exhibit.Clear();
  }
  if (count == state.log.size()) {
    last_.clear();
  }
  for (const wire::Report& report : std::span{state.log}.last(count)) {
    if (!traits_of(report.has_undone() ? report.undone() : report.fact()).bears_on_chance) {
      continue;
    }
    *exhibit.mutable_report() = as_told(report);
    exhibit.set_follows(last_);
    exhibit.set_log_size(static_cast<int>(state.log.size()));
    last_ = digest_of(exhibit);
    if (stored_.insert(last_).second) {
      store(exhibit);
    }
  }
}

void EvidenceRecorder::record_heard(const wire::Heard& heard) const {
  // It is always as long, so one write replaces it whole.
  if_possible([&] {
    File{heard_file(file_), File::Mode::kCreateOrUpdate}.write(
        fmt::format("{:10} {:20}\n", heard.number(), heard.time()));
  });
}

void EvidenceRecorder::record_nonce(const std::string& nonce) const {
  wire::Exhibit exhibit;
  exhibit.set_nonce(nonce);
  store(exhibit);
}

void EvidenceRecorder::store(const wire::Exhibit& exhibit) const {
  if_possible([&] {
    File{file_, File::Mode::kAppend}.write(
        fmt::format("\n{}.", to_hex(exhibit.SerializeAsString())));
  });
}

}  // namespace vedette::client
