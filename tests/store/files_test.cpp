// The promises about files that each half of common/platform must keep.
#include "common/platform/files.h"

#include "common/platform/file.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

TEST(Files, KeepNamesInAnyScriptAndBytesAsTheyAre) {
  const TemporaryFolder folder;
  const std::string name = "Été à Łódź 東京 🎲.txt";
  const std::string bytes{"\r\n\n\0\x1a\xff", 6};
  EXPECT_EQ(read_file(folder.write(name, bytes)), bytes);
  EXPECT_EQ(
      std::filesystem::directory_iterator { folder.path() } -> path().filename().string(), name);
}

TEST(Files, AreReplacedWholeButNeverByANewOne) {
  const TemporaryFolder folder;
  folder.write("file", "The first text, which is longer.");
  const std::string file = folder.write("file", "The second.");
  EXPECT_THAT([&] { write_new_file(file, ""); }, testing::ThrowsMessage<Failure>(HasSubstr(file)));
  File{file, File::Mode::kAppend}.write(" More.");
  EXPECT_EQ(read_file(file), "The second. More.");
}

TEST(Files, HaveOneLockHolderAtATime) {
  const TemporaryFolder folder;
  const std::string path = folder.write("lock", "");
  File second{path, File::Mode::kCreateOrUpdate};
  {
    File first{path, File::Mode::kCreateOrUpdate};
    EXPECT_TRUE(first.try_lock());
    EXPECT_FALSE(second.try_lock());
    EXPECT_EQ(read_file(path), "");
  }
  EXPECT_TRUE(second.try_lock());
}

}  // namespace
}  // namespace vedette::test
