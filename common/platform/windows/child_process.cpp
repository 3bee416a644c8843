#include "common/platform/child_process.h"

#include <array>
#include <cwchar>
#include <vector>

#include "common/platform/file.h"
#include "common/platform/windows/win32.h"

namespace vedette {
namespace {

using win32::Handle;

/// Quotes each word so that the C runtime reads it back as it is. Backslashes are special only
/// before a quotation mark.
std::wstring command_line_of(const Strings& command) {
  std::string line;
  for (const std::string& word : command) {
    line += line.empty() ? "\"" : " \"";
    std::size_t backslashes = 0;
    for (const char character : word) {
      line.append(character == '"' ? backslashes + 1 : 0, '\\');
      backslashes = character == '\\' ? backslashes + 1 : 0;
      line += character;
    }
    line.append(backslashes, '\\') += '"';
  }
  return win32::to_utf16(line);
}

std::wstring variables_for(ChildProcess::Streams streams) {
  const std::unique_ptr<wchar_t, decltype(&::FreeEnvironmentStringsW)> own{
      ::GetEnvironmentStringsW(), &::FreeEnvironmentStringsW};
  const wchar_t* end = own.get();
  while (*end != L'\0') {
    end += std::wcslen(end) + 1;
  }
  std::wstring variables{static_cast<const wchar_t*>(own.get()), end};
  if (streams != ChildProcess::Streams::kNone) {
    variables += win32::to_utf16(kLifelineVariable) + L"=1" + L'\0';
  }
  return variables;
}

struct Pipe {
  Handle reader;
  Handle writer;
};

Pipe make_pipe() {
  HANDLE reader = nullptr;
  HANDLE writer = nullptr;
  if (!::CreatePipe(&reader, &writer, nullptr, 0)) {
    throw Failure("Cannot make a pipe: {}.", system_error_text());
  }
  return {Handle{reader}, Handle{writer}};
}

/// Returns a copy of the handle that a child can inherit, or the null device if there is no handle.
Handle inheritable(HANDLE handle) {
  HANDLE copy = nullptr;
  if (handle == nullptr || handle == INVALID_HANDLE_VALUE ||
      !::DuplicateHandle(::GetCurrentProcess(), handle, ::GetCurrentProcess(), &copy, 0, TRUE,
                         DUPLICATE_SAME_ACCESS)) {
    SECURITY_ATTRIBUTES security{sizeof security, nullptr, TRUE};
    copy = ::CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                         &security, OPEN_EXISTING, 0, nullptr);
  }
  return Handle{copy};
}

/// Starts the command suspended. It inherits only its three streams, though by default it would
/// have every socket too.
PROCESS_INFORMATION create_process(const Strings& command, std::wstring variables,
                                   std::array<HANDLE, 3> streams) {
  SIZE_T size = 0;
  ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> attributes(size);
  STARTUPINFOEXW startup{};
  startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
  ::InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&::DeleteProcThreadAttributeList)>
      deleting{startup.lpAttributeList, &::DeleteProcThreadAttributeList};
  ::UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              streams.data(), sizeof streams, nullptr, nullptr);
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = streams[0];
  startup.StartupInfo.hStdOutput = streams[1];
  startup.StartupInfo.hStdError = streams[2];
  // A new group does not hear Ctrl-C. A program with no console must not open one for its child.
  const DWORD console = ::GetConsoleCP() == 0 ? CREATE_NO_WINDOW : CREATE_NEW_PROCESS_GROUP;
  PROCESS_INFORMATION process{};
  if (!::CreateProcessW(
          win32::to_utf16(command.front()).c_str(), command_line_of(command).data(), nullptr,
          nullptr, TRUE,
          console | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
          variables.data(), nullptr, &startup.StartupInfo, &process)) {
    fail_to("run", command.front());
  }
  return process;
}

}  // namespace

struct ChildProcess::Handles {
  Handle process;
  /// Only a user's program has a job, since a server's would include the browser that it opened.
  Handle job;
  Handle input;
  Handle output;
};

ChildProcess::ChildProcess(const Strings& command, Streams streams) {
  Pipe input = make_pipe();
  Pipe output = make_pipe();
  const bool is_piped = streams != Streams::kNone;
  const Handle its_input = inheritable(is_piped ? input.reader.get() : nullptr);
  const Handle its_output = inheritable(is_piped ? output.writer.get() : nullptr);
  const Handle its_errors =
      inheritable(streams == Streams::kPipedWithErrors ? output.writer.get()
                                                       : ::GetStdHandle(STD_ERROR_HANDLE));
  const PROCESS_INFORMATION process = create_process(
      command, variables_for(streams), {its_input.get(), its_output.get(), its_errors.get()});
  const Handle thread{process.hThread};
  handles_ = std::make_unique<Handles>(Handles{
      Handle{process.hProcess}, Handle{is_piped ? nullptr : ::CreateJobObjectW(nullptr, nullptr)},
      std::move(input.writer), std::move(output.reader)});
  if (handles_->job) {
    ::AssignProcessToJobObject(handles_->job.get(), process.hProcess);
  }
  ::ResumeThread(thread.get());
}

ChildProcess::~ChildProcess() {
  stop();
}

std::optional<char> ChildProcess::read_byte() {
  char byte = 0;
  DWORD count = 0;
  return ::ReadFile(handles_->output.get(), &byte, 1, &count, nullptr) && count == 1
             ? std::optional{byte}
             : std::nullopt;
}

void ChildProcess::ask_to_stop() {
  handles_->input.reset();
}

std::optional<int> ChildProcess::wait_for(std::chrono::milliseconds limit) {
  DWORD status = 0;
  if (::WaitForSingleObject(handles_->process.get(), static_cast<DWORD>(limit.count())) ==
      WAIT_TIMEOUT) {
    return std::nullopt;
  }
  ::GetExitCodeProcess(handles_->process.get(), &status);
  return static_cast<int>(status);
}

void ChildProcess::kill() {
  if (handles_->job) {
    ::TerminateJobObject(handles_->job.get(), EXIT_FAILURE);
  }
  ::TerminateProcess(handles_->process.get(), EXIT_FAILURE);
  ::WaitForSingleObject(handles_->process.get(), INFINITE);
}

}  // namespace vedette
