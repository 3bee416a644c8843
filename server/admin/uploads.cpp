#include "server/admin/uploads.h"

#include <algorithm>
#include <vector>

#include "common/base/unicode.h"
#include "common/crypto/digest.h"
#include "server/scenario/files/built_ins.h"
#include "server/scenario/pictures/picture_file.h"

namespace vedette::admin {
namespace {

using scenario::Attachment;

std::string folded_file_name(const std::string& path) {
  return fold_case(path.substr(path.find_last_of("/\\") + 1));
}

Attachment find_named_file(const std::vector<Attachment>& files, const std::string& named,
                           Attachment::Kind kind) {
  const Attachment* found = find_by(
      files, [](const Attachment& one) { return folded_file_name(one.file); },
      folded_file_name(named));
  if (found == nullptr) {
    throw Failure("It needs {} too. Choose all of its files at once, by holding Ctrl.",
                  quote(named));
  }
  kind == Attachment::Kind::kPicture ? scenario::check_picture_is_whole(*found)
                                     : check_file_size(found->file, found->bytes);
  return *found;
}

}  // namespace

void check_file_size(std::string_view name, std::string_view bytes) {
  if (bytes.size() > limits::kFileBytes) {
    throw Failure("{} is larger than the limit of {} MiB.", name,
                  limits::kFileBytes / limits::kMebibyte);
  }
}

Attachment decode_upload(const UploadedFile& file) {
  return {printable(file.name()), from_hex(file.hex()).value_or("")};
}

ScenarioFiles scenario_files(const ScenarioSource& source) {
  std::vector<Attachment> files;
  if (const std::string& name = source.built_in(); !name.empty()) {
    files.push_back({name, std::string{scenario::built_in_text(name)}});
  } else {
    std::transform(source.files().begin(), source.files().end(), std::back_inserter(files),
                   decode_upload);
  }
  const auto is_scenario = [&files](const Attachment& one) {
    // Windows hides the ".txt" that Notepad adds.
    return files.size() == 1 || folded_file_name(one.file).find(".toml") != std::string::npos;
  };
  if (std::ranges::count_if(files, is_scenario) != 1) {
    throw Failure(
        "Choose one scenario, whose name ends in .toml, with any picture and rosters that it "
        "names.");
  }
  Attachment chosen = *std::ranges::find_if(files, is_scenario);
  check_file_size(chosen.file, chosen.bytes);
  return {std::move(chosen), std::bind_front(find_named_file, std::move(files))};
}

scenario::LoadedScenario read_source(const ScenarioSource& source) {
  const ScenarioFiles files = scenario_files(source);
  return scenario::read_scenario(files.scenario.bytes, files.scenario.file, files.open);
}

}  // namespace vedette::admin
