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

std::string last_part_of(const std::string& path) {
  return fold_case(path.substr(path.find_last_of("/\\") + 1));
}

void check_size(const Attachment& text) {
  if (text.bytes.size() > limits::kFileBytes) {
    throw Failure("{} is larger than the limit of {} MiB.", text.file,
                  limits::kFileBytes / limits::kMebibyte);
  }
}

Attachment named_among(const std::vector<Attachment>& files, const std::string& named,
                       Attachment::Kind kind) {
  const Attachment* found = find_by(
      files, [](const Attachment& one) { return last_part_of(one.file); }, last_part_of(named));
  if (found == nullptr) {
    throw Failure("It needs {} too. Choose all of its files at once, by holding Ctrl.",
                  quote(named));
  }
  kind == Attachment::Kind::kPicture ? scenario::check_picture_is_whole(*found)
                                     : check_size(*found);
  return *found;
}

}  // namespace

Attachment uploaded_file(const Json& file) {
  return {printable(file.at("name").get<std::string>()),
          from_hex(file.at("hex").get_ref<const std::string&>()).value_or("")};
}

Upload upload_in(const Json& query) {
  std::vector<Attachment> files;
  if (const std::string name = query.value("builtIn", ""); !name.empty()) {
    files.push_back({name, std::string{scenario::built_in_text(name)}});
  } else {
    std::ranges::transform(query.at("files"), std::back_inserter(files), uploaded_file);
  }
  const auto is_scenario = [&files](const Attachment& one) {
    // Windows hides the ".txt" that Notepad adds.
    return files.size() == 1 || last_part_of(one.file).find(".toml") != std::string::npos;
  };
  if (std::ranges::count_if(files, is_scenario) != 1) {
    throw Failure(
        "Choose one scenario, whose name ends in .toml, with any picture and rosters that it "
        "names.");
  }
  Attachment chosen = *std::ranges::find_if(files, is_scenario);
  check_size(chosen);
  return {std::move(chosen), std::bind_front(named_among, std::move(files))};
}

scenario::LoadedScenario read_upload(const Json& query) {
  const Upload upload = upload_in(query);
  return scenario::read_scenario(upload.scenario.bytes, upload.scenario.file, upload.open);
}

}  // namespace vedette::admin
