#include "common/text/platoon_sentences.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/terms/repeated.h"
#include "common/terms/unlisted.h"
#include "common/text/phrases.h"

namespace vedette {
namespace {
using wire::Note;

std::string_view lasting_phrase(const Note& note) {
  return note.one_game() ? " for one game" : "";
}

std::string rolled_phrase(const Note& note) {
  return note.has_roll() ? fmt::format(" (rolled {})", dice_phrase(note.roll())) : "";
}

std::string table_sentence(const Note& note) {
  const bool is_closed = note.text().find_last_of(".!?") + 1 == note.text().size();
  return fmt::format("Table {}, rolled {}: {}{}",
                     note.roll().purpose() == wire::Roll::SECOND_TABLE ? 2 : 1,
                     dice_phrase(note.roll()), note.text(), is_closed ? "" : ".");
}

std::string engagement_sentence(std::string_view platoon, const wire::Engagement& game) {
  const std::string opponents = list_of(Lines{game.opponents().begin(), game.opponents().end()});
  switch (game.fortune()) {
    case wire::Engagement::WON:
      return fmt::format("{} beats {} in battle {}, and earns a reward.", platoon, opponents,
                         game.battle());
    case wire::Engagement::DREW:
      return fmt::format("{} draws with {} in battle {}.", platoon, opponents, game.battle());
    case wire::Engagement::LOST:
      return fmt::format("{} loses to {} in battle {}.", platoon, opponents, game.battle());
    case wire::Engagement::VOID:
    case VEDETTE_UNLISTED(wire::Engagement::Fortune): break;
  }
  return fmt::format("{}'s battle {} against {} is void.", platoon, game.battle(), opponents);
}

std::string correction_sentence(std::string_view platoon, const wire::Correction& correction) {
  const std::string opening = fmt::format("The umpire corrects {}", platoon);
  const std::string& item = correction.item().name();
  switch (correction.verb()) {
    case wire::Correction::RENAME:
      return fmt::format("{}: {} is now called {}.", opening, item, correction.new_name());
    case wire::Correction::OUT: return fmt::format("{}: {} is out.", opening, item);
    case wire::Correction::BACK: return fmt::format("{}: {} is back.", opening, item);
    case wire::Correction::DEFEATS:
      return fmt::format("{}: {} in a row.", opening, count_of(correction.count(), "defeat"));
    case wire::Correction::LATE:
      return fmt::format("{}: {} late.", opening, count_of(correction.count(), "section"));
    case wire::Correction::ADD:
    case wire::Correction::REMOVE:
    case wire::Correction::CLASS:
    case VEDETTE_UNLISTED(wire::Correction::Verb): break;
  }
  return opening + ".";
}

std::string chapter_sentence(std::string_view platoon, const wire::Chapter& chapter) {
  Lines sentences{deed_sentence(platoon, chapter)};
  append(sentences, texts_of(chapter.notes(), note_sentence));
  return join(sentences, " ");
}

Lines lines_lacking(const Platoon& platoon, const Platoon& other) {
  const auto describe = [](const Item& item) {
    return item_phrase(item) + (is_fielded(item) ? "" : " (out)");
  };
  Lines lines = texts_of(platoon.items(), describe);
  std::erase_if(lines, [others = texts_of(other.items(), describe)](const std::string& line) {
    return contains(others, line);
  });
  return lines;
}

Lines difference_sentences(const Platoon& was, const Platoon& now) {
  Lines sentences;
  if (now.sackings() != was.sackings()) {
    sentences.emplace_back(now.sackings() > was.sackings() ? "The recount gets it sacked."
                                                           : "The recount undoes a sacking.");
  }
  if (const Lines gone = lines_lacking(was, now); !gone.empty()) {
    sentences.push_back(fmt::format("Its roster had {}.", list_of(gone)));
  }
  if (const Lines come = lines_lacking(now, was); !come.empty()) {
    sentences.push_back(fmt::format("It now has {}.", list_of(come)));
  }
  sentences.push_back(fmt::format("Its run of defeats stands at {}.", now.streak()));
  return sentences;
}

}  // namespace

std::string dice_phrase(const wire::Roll& roll) {
  return roll.dice_size() == 1
             ? std::to_string(roll.dice(0))
             : fmt::format("{} = {}", fmt::join(roll.dice(), "+"), total_of(roll));
}

std::string note_sentence(const Note& note) {
  const std::string& item = note.item();
  switch (note.kind()) {
    case Note::TABLE: return table_sentence(note);
    case Note::JOINS:
      return fmt::format(
          "{}{} joins{}.", item,
          note.class_() == wire::NO_CLASS ? "" : fmt::format(" ({})", class_name(note.class_())),
          lasting_phrase(note));
    case Note::LEAVES:
      return fmt::format("{} leaves{}.", item, note.one_game() ? " for one game" : " for good");
    case Note::CHANGES_CLASS:
      return fmt::format("{} is now {}{}{}.", item, class_name(note.class_()), lasting_phrase(note),
                         note.text().empty() ? "" : ", " + note.text());
    case Note::STAYS_OUT: return fmt::format("{} stays out{}.", item, rolled_phrase(note));
    case Note::RETURNS: return fmt::format("{} returns{}.", item, rolled_phrase(note));
    case Note::LOAN_GRANTED:
      return fmt::format("{} is out, and a mortar is lent{}.", item, rolled_phrase(note));
    case Note::LOAN_REFUSED:
      return fmt::format("{} is out, and no mortar is lent{}.", item, rolled_phrase(note));
    case Note::KEPT: return fmt::format("{} is kept{}.", item, rolled_phrase(note));
    case Note::CONFISCATED: return fmt::format("Superiors take {}{}.", item, rolled_phrase(note));
    case Note::LOST: return fmt::format("{} is lost.", item);
    case Note::REPLACED:
      return fmt::format("{} comes back {}{}.", item, class_name(note.class_()),
                         rolled_phrase(note));
    case Note::TAKEN: return fmt::format("It captures {} from {}.", item, note.text());
    case Note::LATE:
      return fmt::format("{} will arrive late and on foot.", count_of(note.count(), "section"));
    case Note::DEFEATS:
      return fmt::format("That is {} in a row.", count_of(note.count(), "defeat"));
    case Note::SACKED: return "It is sacked, and a new platoon is drawn up.";
    case Note::NO_EFFECT:
    case VEDETTE_UNLISTED(Note::Kind): break;
  }
  return note.text().empty() ? "The roster has nothing for that to change." : note.text();
}

std::string reward_phrase(const wire::Reward& reward) {
  switch (reward.kind()) {
    case wire::Reward::COMMANDER: return "upgrade the commander";
    case wire::Reward::SECTION: return "upgrade " + reward.name();
    case wire::Reward::SPECIALIST: return "add a specialist: " + reward.name();
    case wire::Reward::ROLL:
    case VEDETTE_UNLISTED(wire::Reward::Kind): break;
  }
  return "roll on table 1";
}

std::string deed_sentence(std::string_view platoon, const wire::Chapter& chapter) {
  using wire::Chapter;
  switch (chapter.deed_case()) {
    case Chapter::kEnlistment:
      return fmt::format(
          "{} enlists with {}{}.", platoon, chapter.enlistment().faction(),
          chapter.enlistment().roster().empty() ? "" : ", and brings its own roster");
    case Chapter::kDrawingUp: return fmt::format("{} is drawn up.", platoon);
    case Chapter::kMuster:
      return fmt::format("{} musters for battle {}.", platoon, chapter.muster().battle());
    case Chapter::kEngagement: return engagement_sentence(platoon, chapter.engagement());
    case Chapter::kReward:
      return fmt::format("{} picks its reward: {}.", platoon, reward_phrase(chapter.reward()));
    case Chapter::kDemotion:
      return fmt::format("{} gives up its veteran {}.", platoon, chapter.demotion().section());
    case Chapter::kLateness:
      return fmt::format("{} picks {} to arrive late.", platoon,
                         list_of(Lines{chapter.lateness().sections().begin(),
                                       chapter.lateness().sections().end()}));
    case Chapter::kCorrection: return correction_sentence(platoon, chapter.correction());
    case Chapter::DEED_NOT_SET: break;
  }
  return fmt::format("{}'s roster changes.", platoon);
}

std::string platoon_sentence(const wire::PlatoonChanged& changed) {
  return chapter_sentence(changed.platoon().name(), changed.chapter());
}

std::string platoon_sentence(const wire::PlatoonRevised& revised) {
  const std::string& name = revised.platoon().name();
  Lines sentences{fmt::format("{}'s story is told again from battle {}, with the same dice.", name,
                              revised.battle())};
  for (const wire::Chapter& chapter : revised.chapters()) {
    if (chapter.has_engagement() && chapter.engagement().battle() == revised.battle()) {
      sentences.push_back(chapter_sentence(name, chapter));
    } else if (chapter.withdrawn() && chapter.has_reward() &&
               chapter.reward().battle() == revised.battle()) {
      sentences.push_back(
          fmt::format("Its reward ({}) is withdrawn.", reward_phrase(chapter.reward())));
    }
  }
  append(sentences, difference_sentences(revised.was(), revised.platoon()));
  return join(sentences, " ");
}

std::string lined_up_sentence(const Battle& battle) {
  if (!battle.mustered()) {
    return fmt::format("The forces for battle {} have changed. It has yet to muster.",
                       battle.number());
  }
  return fmt::format("Battle {} is ready for the table. {}", battle.number(),
                     join(texts_of(battle.lineups(),
                                   [](const wire::Lineup& lineup) {
                                     return fmt::format(
                                         "{} fields {}.", lineup.platoon(),
                                         join(texts_of(lineup.items(), item_phrase), ", "));
                                   }),
                          " "));
}

std::string platoon_sentence(const wire::RoundPaired& paired) {
  std::string text = fmt::format("The umpire pairs round {}.", paired.round());
  if (!paired.bye().empty()) {
    text += fmt::format(" {} has the bye.", paired.bye());
  }
  if (!paired.left_out().empty()) {
    text += fmt::format(" Away or still playing: {}.",
                        list_of(Lines{paired.left_out().begin(), paired.left_out().end()}));
  }
  return text;
}

std::string platoon_sentence(const wire::Challenge& challenge) {
  switch (challenge.verb()) {
    case wire::Challenge::ISSUE:
      return fmt::format("{} challenges {}.", challenge.challenger(), challenge.opponent());
    case wire::Challenge::WITHDRAW:
      return fmt::format("{} withdraws its challenge to {}.", challenge.challenger(),
                         challenge.opponent());
    case wire::Challenge::ACCEPT:
    case wire::Challenge::DECLINE:
    case VEDETTE_UNLISTED(wire::Challenge::Verb): break;
  }
  return fmt::format("{} {} the challenge from {}.", challenge.opponent(),
                     challenge.verb() == wire::Challenge::ACCEPT ? "accepts" : "declines",
                     challenge.challenger());
}
std::string fixture_sentence(const Battle& fixture) {
  return fmt::format("Battle {}: {}.", fixture.number(), versus_phrase(fixture));
}

std::string platoon_sentence(const wire::Retired& retired) {
  return fmt::format("{} {} the ladder.", retired.platoon(),
                     retired.returns() ? "returns to" : "retires from");
}

}  // namespace vedette
