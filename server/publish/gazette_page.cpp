#include "server/publish/gazette_page.h"

#include "common/crypto/campaign_link.h"
#include "common/crypto/digest.h"
#include "common/drawing/map_svg.h"
#include "common/map/side_names.h"
#include "server/publish/gazette/markdown.h"
#include "server/publish/page.h"

namespace vedette::publish {
namespace {

/// Lays gazettes out for one reader.
class Typesetter {
 public:
  Typesetter(const host::Campaign& campaign, const host::PageReader& reader)
      : campaign_(campaign), board_(campaign.game().board()), reader_(reader) {}

  /// The attributes tell a script which other editions there are.
  Html article(const Gazette& gazette, const Html& ground, const Html& attributes = {}) const {
    Html account = markup_of(gazette.sections, [this](const auto& one) { return section(one); });
    if (!gazette.score.empty()) {
      account += markup(R"(<p class="score"><strong>{}</strong></p>)", gazette.score);
    }
    return markup(
        R"(<article class="gazette"{}><div class="masthead"><p class="nameplate">{} Gazette</p><p class="dateline"><span>{}</span> <span>{}</span></p></div>
<h2 class="headline">{}</h2>{}<div class="account">{}{}</div><pre class="markdown" hidden>{}</pre></article>
)",
        attributes, campaign_.name(), gazette.dateline, edition_phrase(), gazette.headline,
        gazette.map
            ? markup(R"(<figure class="scene">{}</figure>)",
                     map_detail_svg(board_, ground, gazette.map->overlay, gazette.map->frame))
            : Html{},
        account, table_html(gazette.standings, "standings"),
        gazette_markdown(board_, gazette, reader_.seat));
  }

 private:
  std::string edition_phrase() const {
    if (const Side side = side_of(reader_.audience); is_side(side)) {
      return fmt::format("For {} eyes only", side_possessive(board_, side));
    }
    const bool has_secrets = reader_.audience == wire::UMPIRE && board_.mode().has_fog &&
                             !campaign_.game().position().table.has_ending() &&
                             !board_.setting().has_solo();
    if (has_secrets) {
      return "For the umpire's eyes only";
    }
    return reader_.audience == wire::PUBLIC ? "Public edition" : "Complete edition";
  }

  Html section(const Gazette::Section& section) const {
    return (section.heading.empty() ? Html{} : text_element("h3", section.heading)) +
           paragraphs(section.paragraphs) +
           markup_of(section.write_ups, [this](const wire::WriteUp& one) { return write_up(one); });
  }

  static Html paragraphs(const Strings& texts) {
    return markup_of(texts, [](const std::string& text) {
      return text.empty() ? Html{} : text_element("p", text);
    });
  }

  Html write_up(const wire::WriteUp& write_up) const {
    const std::string byline = byline_of(board_, write_up);
    const Html photographs = markup_of(write_up.photographs(), [&](const wire::Photograph& one) {
      return markup(
          R"(<img src="data:{};base64,{}" width="{}" height="{}" alt="A photograph of the battle">)",
          one.media_type(), to_base64(campaign_.stories().file_of(one)), one.width(), one.height());
    });
    const bool is_marked = !write_up.published() && !board_.setting().has_solo();
    return markup(R"(<blockquote class="{}">{}{}<p class="byline"><em>{}</em>{}</p></blockquote>)",
                  may_be_copied(write_up, reader_.seat) ? "write-up" : "write-up withheld",
                  paragraphs(split(write_up.text(), '\n')), photographs, byline,
                  is_marked ? text_element("span", " (not published)", "withheld") : Html{});
  }

  const host::Campaign& campaign_;
  const Board& board_;
  const host::PageReader& reader_;
};

const Edition* find_edition(const Newsroom& newsroom, int number) {
  return number == 0 ? &newsroom.latest_with_news()
                     : find_by(newsroom.editions(), &Edition::number, number);
}

std::string single_page(const host::Campaign& campaign, const host::PageReader& reader,
                        Newsroom& newsroom, const Edition& edition, const Html& foot = {}) {
  const Board& board = campaign.game().board();
  const Gazette gazette = newsroom.write(edition);
  const Strings numbers =
      texts_of(newsroom.editions(), [](const Edition& one) { return std::to_string(one.number); });
  const Html article = Typesetter{campaign, reader}.article(
      gazette, gazette.map ? ground_svg(board, inline_picture(board, campaign.picture())) : Html{},
      markup(R"( data-period="{}" data-number="{}" data-editions="{}")",
             period_word(board, edition.is_night), edition.number, join(numbers, " ")));
  return whole_page(fmt::format("{}: {}", campaign.name(), gazette.dateline), "gazette_page",
                    markup("<main>{}{}</main>", article, foot));
}

}  // namespace

MaybeRefusal gazette_file(const host::Campaign& campaign, const host::PageReader& reader,
                          const wire::Gazette& query, std::string& file) {
  const Board& board = campaign.game().board();
  Newsroom newsroom{campaign, reader, query.by_night()};
  const Edition* edition = find_edition(newsroom, query.number());
  if (edition == nullptr) {
    const Edition& last = newsroom.editions().back();
    return refuse(Refusal::BAD_REQUEST, "There is no gazette of {0} {1}. The latest is of {0} {2}.",
                  period_word(board, last.is_night), query.number(), last.number);
  }
  file = query.as_markdown() ? gazette_markdown(board, newsroom.write(*edition), reader.seat)
                             : single_page(campaign, reader, newsroom, *edition);
  return kAllowed;
}

std::string board_gazette_page(const host::Campaign& campaign, int turn) {
  const host::PageReader reader = host::page_reader(campaign, {}, wire::PUBLIC);
  Newsroom newsroom{campaign, reader, false};
  const Edition* edition = find_edition(newsroom, turn);
  if (edition == nullptr) {
    return "";
  }
  const Html links = markup_of(newsroom.editions(), [&](const Edition& one) {
    return markup(R"( <a href="{0}/{1}"{2}>{1}</a>)", gazette_link("/", campaign.name()),
                  one.number, &one == edition ? markup(R"( aria-current="page")") : Html{});
  });
  return single_page(campaign, reader, newsroom, *edition,
                     markup(R"(<nav aria-label="Editions">Every {}:{}</nav>)",
                            period_word(campaign.game().board(), edition->is_night), links));
}

Html bound_gazettes(const host::Campaign& campaign, const host::PageReader& reader) {
  Newsroom newsroom{campaign, reader, false};
  const Typesetter typesetter{campaign, reader};
  return markup_of(newsroom.editions(), [&](const Edition& edition) {
    Gazette gazette = newsroom.write(edition);
    gazette.standings.clear();
    return typesetter.article(gazette, markup(R"(<use href="#ground"/>)"));
  });
}

}  // namespace vedette::publish
