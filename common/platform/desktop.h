#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

// These functions serve a host who has started Vedette from a menu, and so has no terminal.
namespace vedette {

/// Opens the link in the user's browser, without showing it to other users. It may keep a file in
/// the private folder for that. Throws a Failure.
void open_in_browser(const std::string& link, const std::filesystem::path& private_folder);

/// Shows a message where the user will see it, if there is any such place.
void show_message(const std::string& text);

/// True if Vedette starts when the user logs on.
bool starts_with_machine();
/// Throws a Failure.
void set_starts_with_machine(bool starts);

/// Lists the sticks that are plugged in, other disks, and the folders that are synced to a cloud.
std::vector<std::filesystem::path> places_for_backups();

/// While this exists, the machine does not go to sleep by itself, if the system can be told so.
class StayAwake {
 public:
  StayAwake();
  ~StayAwake();
  StayAwake(const StayAwake&) = delete;
  StayAwake& operator=(const StayAwake&) = delete;

 private:
  struct Request;
  std::unique_ptr<Request> request_;
};

}  // namespace vedette
