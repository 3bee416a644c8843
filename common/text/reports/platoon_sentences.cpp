#include "common/text/reports/platoon_sentences.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/platoon/dice_tables.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "common/protocol/unlisted.h"
#include "common/rulebook/numbers.h"
#include "common/text/phrases/faction_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette {
namespace {
using wire::Note;

std::string_view lasting_phrase(const Note& note) {
  return note.one_game() ? " for one game" : "";
}

std::string rolled_phrase(const Note& note) {
  return note.has_roll() ? fmt::format(" (rolled {})", dice_phrase(note.roll())) : "";
}

std::string closed(const std::string& text) {
  return text.find_last_of(".!?") + 1 == text.size() ? text : text + ".";
}

std::string table_sentence(const Note& note) {
  return fmt::format("{}, rolled {}: {}", table_title(table_of(note.roll())),
                     dice_phrase(note.roll()), closed(note.text()));
}

std::string_view amount_phrase(wire::Roll::Subject subject) {
  if (subject == wire::Roll::MEN) {
    return "how many men";
  }
  return subject == wire::Roll::TIMES ? "how many more rolls" : "how many";
}

std::string counted_sentence(const Note& note) {
  const int count = std::abs(note.count());
  return fmt::format("For {}, rolled {}{}.", amount_phrase(note.roll().subject()),
                     dice_phrase(note.roll()),
                     count == total_of(note.roll()) ? "" : fmt::format(", which makes {}", count));
}

/// Says what the dice are for, and what is needed.
std::string stake_phrase(const wire::Question& question) {
  const wire::Roll& roll = question.roll();
  const std::string table = table_title(table_of(roll));
  if (roll.has_step()) {
    return roll.subject() == wire::Roll::TABLE
               ? fmt::format("for a further roll on {}", table)
               : fmt::format("for {}: {}", amount_phrase(roll.subject()), question.entry());
  }
  switch (roll.purpose()) {
    case wire::Roll::RETURN:
      return fmt::format("for {}, which returns on {}+", roll.item(), kLowestFavour);
    case wire::Roll::LOAN:
      return fmt::format("for {}: a mortar is lent on {}+", roll.item(), kLowestFavour);
    case wire::Roll::KEEP:
      return fmt::format("for the captured {}, which is kept on {}+", roll.item(), kLowestFavour);
    case wire::Roll::REPLACEMENT:
      return fmt::format("for {}, which comes back veteran on {}+", roll.item(), kLowestFavour);
    case wire::Roll::REST: return fmt::format("on {}, before the game", table);
    case wire::Roll::REWARD: return fmt::format("on {}, as its reward", table);
    case wire::Roll::FIRST_TABLE:
    case wire::Roll::SECOND_TABLE:
    case VEDETTE_UNLISTED(wire::Roll::Purpose): break;
  }
  return fmt::format("on {}, to draw the platoon up", table);
}

std::string enlistment_sentence(std::string_view platoon, const wire::Enlistment& enlistment) {
  if (!enlistment.has_heritage()) {
    return fmt::format("{} enlists with {}{}.", platoon, enlistment.faction(),
                       enlistment.roster().empty() ? "" : ", and brings its own roster");
  }
  const wire::Standing& row = enlistment.heritage().standing();
  return fmt::format(
      "{} carries on from {}, which has its earlier history. There it took place {}: won {}, drew "
      "{}, lost {}.",
      platoon, quote(enlistment.heritage().campaign()), row.place(), row.won(), row.drawn(),
      row.lost());
}

std::string engagement_sentence(std::string_view platoon, const wire::Engagement& game) {
  const std::string opponents = list_of(Strings{game.opponents().begin(), game.opponents().end()});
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
  Strings sentences{deed_sentence(platoon, chapter)};
  append(sentences, texts_of(chapter.notes(), note_sentence));
  return join(sentences, " ");
}

Strings lines_lacking(const Platoon& platoon, const Platoon& other) {
  const auto describe = [](const Item& item) {
    return item_phrase(item) + (is_fielded(item) ? "" : " (out)");
  };
  Strings lines = texts_of(platoon.items(), describe);
  std::erase_if(lines, [others = texts_of(other.items(), describe)](const std::string& line) {
    return contains(others, line);
  });
  return lines;
}

Strings difference_sentences(const Platoon& was, const Platoon& now) {
  Strings sentences;
  if (now.sackings() != was.sackings()) {
    sentences.emplace_back(now.sackings() > was.sackings() ? "The recount gets it sacked."
                                                           : "The recount undoes a sacking.");
  }
  if (const Strings gone = lines_lacking(was, now); !gone.empty()) {
    sentences.push_back(fmt::format("Its roster had {}.", list_of(gone)));
  }
  if (const Strings come = lines_lacking(now, was); !come.empty()) {
    sentences.push_back(fmt::format("It now has {}.", list_of(come)));
  }
  sentences.push_back(fmt::format("Its run of defeats stands at {}.", now.streak()));
  return sentences;
}

}  // namespace

std::string dice_phrase(const wire::Roll& roll) {
  const std::string total = std::to_string(total_of(roll));
  return (roll.dice_size() == 1 || roll.tens_and_units()
              ? total
              : fmt::format("{} = {}", fmt::join(roll.dice(), "+"), total)) +
         (roll.by_hand() ? " by hand" : "");
}

std::string question_sentence(std::string_view platoon, const wire::Question& question) {
  if (question.dice() > 0) {
    const std::string dice =
        question.roll().tens_and_units()
            ? "a D66"
            : fmt::format("{}D{}", question.dice() == 1 ? "a " : std::to_string(question.dice()),
                          question.faces());
    return closed(fmt::format("{} must roll {} {}", platoon, dice, stake_phrase(question)));
  }
  if (question.roll().subject() == wire::Roll::NAME) {
    return closed(fmt::format(
        "{} must name its new {}: {}", platoon,
        question.item().kind() == Item::OTHER ? "kit" : item_kind_phrase(question.item()),
        question.entry()));
  }
  Strings options;
  for (const std::string& option : question.options()) {
    options.push_back(fmt::format("({}) {}", options.size() + 1, closed(option)));
  }
  return fmt::format("{} must choose. {}", platoon, join(options, " "));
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
    case Note::COUNTED: return counted_sentence(note);
    case Note::CHOSEN: return "Chosen: " + closed(note.text());
    case Note::NAMED: return "Named: " + closed(note.roll().name());
    case Note::CHANGES_MEN:
      return fmt::format("{} now has {}{}.", item, men_phrase(note.count()), lasting_phrase(note));
    case Note::CHAIN_ENDS:
      return fmt::format("That makes {} rolls, and the chain stops there.", note.count());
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
    case Chapter::kEnlistment: return enlistment_sentence(platoon, chapter.enlistment());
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
                         list_of(Strings{chapter.lateness().sections().begin(),
                                         chapter.lateness().sections().end()}));
    case Chapter::kCorrection: return correction_sentence(platoon, chapter.correction());
    case Chapter::kRenaming:
      return fmt::format("{} gives {} a new name: {}", platoon, chapter.renaming().item(),
                         closed(chapter.renaming().name()));
    case Chapter::DEED_NOT_SET: break;
  }
  return fmt::format("{}'s roster changes.", platoon);
}

std::string platoon_sentence(const wire::PlatoonChanged& changed) {
  return chapter_sentence(changed.platoon().name(), changed.chapter());
}

std::string platoon_sentence(const wire::PlatoonRevised& revised) {
  const std::string& name = revised.platoon().name();
  Strings sentences{fmt::format("{}'s story is told again from battle {}, with the same dice.",
                                name, revised.battle())};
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

std::string platoon_sentence(const wire::PlatoonAsked& asked) {
  Strings sentences = texts_of(asked.notes(), note_sentence);
  if (!sentences.empty()) {
    sentences.front().insert(0, asked.platoon() + ": ");
  }
  sentences.push_back(question_sentence(asked.platoon(), asked.question()));
  return join(sentences, " ");
}

std::string platoon_sentence(const wire::Sequel& sequel) {
  return fmt::format("The platoons go on to a new season: {}.", quote(sequel.campaign()));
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
                        list_of(Strings{paired.left_out().begin(), paired.left_out().end()}));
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
