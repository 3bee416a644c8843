#include "server/host/campaign/story_book.h"

#include "common/battle/lineups.h"
#include "common/crypto/digest.h"

namespace vedette::host {

const Battle* find_any_battle(const rules::Position& position, int number) {
  const rules::ClosedBattle* closed = position.closed_battles.find(number);
  return closed == nullptr ? find_battle(position.battles, number) : &closed->battle;
}

void StoryBook::apply(const journal::Record& record) {
  if (!record.photograph().empty()) {
    files_.emplace(sha256(record.photograph()), record.photograph());
    file_bytes_ += record.photograph().size();
  }
  if (!record.has_story()) {
    return;
  }
  const journal::StoryRevision& revision = record.story();
  wire::Story& story = stories_[{revision.battle(), revision.opened_on(), revision.area()}];
  if (!revision.has_write_up()) {
    return story.set_name(revision.name());
  }
  Repeated<wire::WriteUp>& write_ups = *story.mutable_write_ups();
  wire::WriteUp* earlier = find_by(write_ups, author_of, author_of(revision.write_up()));
  *(earlier == nullptr ? write_ups.Add() : earlier) = revision.write_up();
  erase_where(write_ups, is_blank);
}

const wire::Story& StoryBook::whole_story(const Battle& battle) const {
  const auto found = stories_.find({battle.number(), battle.card(), battle.area()});
  return found == stories_.end() ? wire::Story::default_instance() : found->second;
}

wire::Story StoryBook::story_for(const Board& board, const Battle& battle,
                                 const wire::Seat& reader) const {
  wire::Story story = whole_story(battle);
  story.set_battle(battle.number());
  if (!is_party_to(board, battle, reader)) {
    erase_by(*story.mutable_write_ups(), &wire::WriteUp::published, false);
    // Under fog a name may give away the place.
    if (story.write_ups().empty() && board.mode().has_fog) {
      story.clear_name();
    }
  }
  return story;
}

const std::string* StoryBook::photograph_for(const rules::Game& game, const std::string& hash,
                                             const wire::Seat& reader) const {
  const auto shows_it = [&hash](const wire::WriteUp& write_up) {
    return find_by(write_up.photographs(), &wire::Photograph::hash, hash) != nullptr;
  };
  for (const auto& [key, story] : stories_) {
    const Battle* battle = any_of(story.write_ups(), shows_it)
                               ? find_any_battle(game.position(), std::get<0>(key))
                               : nullptr;
    if (battle != nullptr &&
        any_of(story_for(game.board(), *battle, reader).write_ups(), shows_it)) {
      return &files_.at(hash);
    }
  }
  return nullptr;
}

}  // namespace vedette::host
