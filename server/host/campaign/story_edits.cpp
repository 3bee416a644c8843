#include "server/host/campaign/story_edits.h"

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/battle/lineups.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/context/fog.h"
#include "server/scenario/pictures/picture_cleaning.h"
#include "server/scenario/pictures/picture_file.h"

namespace vedette::host {
namespace {

using wire::StoryChanged;

std::string tidy_paragraphs(std::string_view text) {
  Strings paragraphs =
      texts_of(split(text, '\n'), [](const std::string& line) { return printable(trim(line)); });
  std::erase(paragraphs, "");
  return join(paragraphs, "\n");
}

/// Makes one seat's edit to one battle's story.
class StoryEditor {
 public:
  StoryEditor(rules::RuleContext& play, const StoryBook& book, const Battle& battle,
              journal::Record& record)
      : play_(play),
        book_(book),
        battle_(battle),
        story_(book.whole_story(battle)),
        record_(record) {}

  MaybeRefusal rename(const std::string& name) {
    if (auto refusal = check_name("battle's name", name); refusal && !name.empty()) {
      return refusal;
    }
    if (name != story_.name()) {
      revision().set_name(name);
      announce(StoryChanged::NAMED, record_.seat(), has_published_part(story_), name);
    }
    return kAllowed;
  }

  MaybeRefusal rewrite(const std::string& text) {
    if (const int length = character_count(text); length > limits::kWriteUpCharacters) {
      return refuse(Refusal::OVER_LIMIT, "The write-up has {} characters; the limit is {}.", length,
                    limits::kWriteUpCharacters);
    }
    wire::WriteUp write_up = own();
    write_up.set_text(text);
    return store(write_up, StoryChanged::WRITTEN);
  }

  MaybeRefusal add_photograph(const std::string& file) {
    const scenario::Attachment picture{"The photograph", file};
    wire::Backdrop described;
    try {
      described = scenario::describe_picture(picture);
      scenario::check_picture_is_whole(picture);
    } catch (const Failure& failure) {
      return refuse(Refusal::FILE_ERROR, "{}", failure.what());
    }
    wire::WriteUp write_up = own();
    if (find_by(write_up.photographs(), &wire::Photograph::hash, described.hash()) != nullptr) {
      return kAllowed;
    }
    if (auto refusal = check_room(write_up, file.size())) {
      return refusal;
    }
    wire::Photograph& photograph = *write_up.add_photographs();
    photograph.set_hash(described.hash());
    photograph.set_media_type(described.media_type());
    photograph.set_width(described.width());
    photograph.set_height(described.height());
    if (!book_.has_file(described.hash())) {
      record_.set_photograph(scenario::clean_picture(file));
    }
    return store(write_up, StoryChanged::WRITTEN);
  }

  MaybeRefusal drop_photograph(const std::string& hash) {
    wire::WriteUp write_up = own();
    erase_by(*write_up.mutable_photographs(), &wire::Photograph::hash, hash);
    return store(write_up, StoryChanged::WRITTEN);
  }

  MaybeRefusal publish() {
    wire::WriteUp write_up = own();
    if (is_blank(write_up)) {
      return refuse(Refusal::NOTHING_TO_DO, "You have yet to write up battle {}.",
                    battle_.number());
    }
    write_up.set_published(true);
    return store(write_up, StoryChanged::PUBLISHED);
  }

  MaybeRefusal take_down(const std::string& author) {
    if (author != record_.seat().name() && record_.seat().audience() != wire::UMPIRE) {
      return refuse(Refusal::NOT_ALLOWED,
                    "Only its author or the umpire can take a write-up down.");
    }
    const wire::WriteUp* write_up = find_by(story_.write_ups(), author_of, author);
    if (write_up == nullptr) {
      return refuse(Refusal::NOTHING_TO_DO, "Battle {} has no write-up by {}.", battle_.number(),
                    quote(author));
    }
    wire::WriteUp blank;
    *blank.mutable_author() = write_up->author();
    blank.set_published(write_up->published());
    return store(blank, StoryChanged::TAKEN_DOWN);
  }

 private:
  wire::WriteUp own() const {
    const wire::WriteUp* found = find_by(story_.write_ups(), author_of, record_.seat().name());
    wire::WriteUp write_up = found == nullptr ? wire::WriteUp{} : *found;
    *write_up.mutable_author() = record_.seat();
    return write_up;
  }

  MaybeRefusal check_room(const wire::WriteUp& write_up, std::size_t bytes) const {
    if (write_up.photographs_size() >= limits::kPhotographsInWriteUp) {
      return refuse(Refusal::OVER_LIMIT, "A write-up has at most {} photographs.",
                    limits::kPhotographsInWriteUp);
    }
    if (book_.file_bytes() + bytes > limits::kAlbumBytes) {
      return refuse(Refusal::OVER_LIMIT,
                    "The campaign's photographs have reached their limit of {} MiB.",
                    limits::kAlbumBytes / limits::kMebibyte);
    }
    return kAllowed;
  }

  journal::StoryRevision& revision() {
    journal::StoryRevision& revision = *record_.mutable_story();
    revision.set_battle(battle_.number());
    revision.set_opened_on(battle_.card());
    revision.set_area(battle_.area());
    return revision;
  }

  MaybeRefusal store(const wire::WriteUp& write_up, StoryChanged::Change change) {
    const wire::WriteUp* earlier = find_by(story_.write_ups(), author_of, author_of(write_up));
    if (earlier == nullptr ? !is_blank(write_up) : !same(*earlier, write_up)) {
      *revision().mutable_write_up() = write_up;
      announce(change, write_up.author(), write_up.published(),
               change == StoryChanged::PUBLISHED ? story_.name() : "");
    }
    return kAllowed;
  }

  void announce(StoryChanged::Change change, const wire::Seat& author, bool is_public,
                const std::string& name) {
    wire::Fact fact;
    StoryChanged& changed = *fact.mutable_story_changed();
    changed.set_battle(battle_.number());
    changed.set_opened_on(battle_.card());
    changed.set_area(battle_.area());
    changed.set_change(change);
    *changed.mutable_author() = author;
    changed.set_name(name);
    for (journal::Event& event :
         rules::address_story_change(play_.board(), battle_, std::move(fact), is_public)) {
      play_.emit_addressed(std::move(event));
    }
  }

  rules::RuleContext& play_;
  const StoryBook& book_;
  const Battle& battle_;
  const wire::Story& story_;
  journal::Record& record_;
};

}  // namespace

MaybeRefusal check_may_write(const rules::Game& game, const wire::Seat& seat, int battle) {
  const Battle* found = find_any_battle(game.position(), battle);
  if (found == nullptr) {
    return rules::refuse_unknown_battle(game.position(), battle);
  }
  if (!is_party_to(game.board(), *found, seat)) {
    return refuse(Refusal::NOT_ALLOWED, "Only those who fought battle {} can write it up.", battle);
  }
  return kAllowed;
}

MaybeRefusal edit_story(rules::RuleContext& play, const StoryBook& book,
                        const wire::StoryEdit& edit, journal::Record& record) {
  if (auto refusal = check_may_write(play.game(), record.seat(), edit.battle())) {
    return refusal;
  }
  StoryEditor editor{play, book, *find_any_battle(play.position(), edit.battle()), record};
  switch (edit.kind_case()) {
    case wire::StoryEdit::kName: return editor.rename(tidy(edit.name()));
    case wire::StoryEdit::kText: return editor.rewrite(tidy_paragraphs(edit.text()));
    case wire::StoryEdit::kAddPhotograph:
      return editor.add_photograph(edit.add_photograph().content());
    case wire::StoryEdit::kDropPhotograph: return editor.drop_photograph(edit.drop_photograph());
    case wire::StoryEdit::kPublish: return editor.publish();
    case wire::StoryEdit::kTakeDown: return editor.take_down(edit.take_down());
    case wire::StoryEdit::KIND_NOT_SET: break;
  }
  return refuse(Refusal::BAD_REQUEST, "This server does not know that request.");
}

}  // namespace vedette::host
