#pragma once

#include <chrono>
#include <cstddef>

namespace vedette::limits {

inline constexpr std::size_t kKibibyte = 1024;
inline constexpr std::size_t kMebibyte = 1024 * kKibibyte;

inline constexpr std::size_t kFileBytes = 4 * kMebibyte;
/// This limit is for a backup that is uploaded to the host's page.
inline constexpr std::size_t kBackupBytes = 256 * kMebibyte;
inline constexpr int kMapSide = 128;
inline constexpr int kAreas = kMapSide * kMapSide;
inline constexpr int kNeighbours = 32;
inline constexpr int kOutlinePoints = 1000;
inline constexpr int kScenery = 200;
inline constexpr int kStepCost = 5;
inline constexpr std::size_t kPictureBytes = 8 * kMebibyte;
inline constexpr int kPictureSide = 8192;
inline constexpr int kFormations = 200;
inline constexpr int kUnits = 100;
inline constexpr int kUnitSp = 999;
/// This limit is for each side.
inline constexpr int kCommands = 128;
inline constexpr int kTurns = 9999;
inline constexpr int kWaypoints = 16;
inline constexpr int kCardsPerRun = 1000;
inline constexpr std::chrono::days kDeadline{90};
inline constexpr int kPlatoons = 256;
inline constexpr int kRosterLines = kUnits;
/// This limits all of a campaign's rosters as they are enlisted. A round shows each line three
/// times over.
inline constexpr std::size_t kRosterBytes = 5 * kMebibyte;
inline constexpr int kDieFaces = 100;
/// This limit is for one roll.
inline constexpr int kDice = 10;
/// This limit is for one section.
inline constexpr int kMen = 999;
inline constexpr int kFurtherTables = 50;
inline constexpr int kOptions = 20;
inline constexpr int kResources = 12;
/// This limits how much a side can have of one resource.
inline constexpr int kResourceAmount = 1'000'000;
/// This limit is for each side's list.
inline constexpr int kRecruits = 50;
inline constexpr int kNamedTerrains = 20;
/// This limit is for each unit, formation or town.
inline constexpr int kTags = 12;
/// A late joiner's faction has to fit in a browser's request.
inline constexpr std::size_t kFactionFileBytes = 30 * kKibibyte;
inline constexpr int kNameCharacters = 80;
inline constexpr int kTextCharacters = 2000;
inline constexpr int kBriefingCharacters = 8000;
inline constexpr int kSeats = 512;

inline constexpr int kOwnMarks = 20;
inline constexpr int kSideMarks = 40;
inline constexpr int kNoteCharacters = 80;
/// A seat that connects is sent only its latest whispers, so that they fit in a frame.
inline constexpr int kWhispersSent = 500;
/// A seat can have no more than this many confirmation numbers sent in a day.
inline constexpr int kConfirmationsInADay = 5;

inline constexpr int kWriteUpCharacters = 6000;
inline constexpr int kPhotographsInWriteUp = 6;
inline constexpr std::size_t kPhotographBytes = kMebibyte;
/// This limits all of a campaign's photographs, including those that have been taken down. A
/// chronicle that holds them all as text must fit in a large frame.
inline constexpr std::size_t kAlbumBytes = 80 * kMebibyte;
/// A piece of a photograph fits in a client's frame, and in a browser's request as hexadecimal.
inline constexpr std::size_t kPieceBytes = 30 * kKibibyte;

inline constexpr std::size_t kClientFrameBytes = 64 * kKibibyte;
inline constexpr std::size_t kServerFrameBytes = 16 * kMebibyte;
/// This limit is for a client that says it takes large frames.
inline constexpr std::size_t kLargeFrameBytes = 128 * kMebibyte;
inline constexpr std::size_t kLogPageBytes = 256 * kKibibyte;
inline constexpr std::size_t kUnsentBytes = 2 * kServerFrameBytes;
inline constexpr std::size_t kConnections = 4096;
inline constexpr std::chrono::seconds kTimeToAuthenticate{10};

}  // namespace vedette::limits
