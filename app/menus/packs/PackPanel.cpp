#include "app/menus/packs/PackPanel.h"

#include "app/games/common/PictureQuestion.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/MenuButton.h"
#include "app/widgets/ReadingView.h"
#include "core/course/SavedGame.h"
#include "core/pack/PackProgress.h"
#include "core/wording/CourseWords.h"
#include "core/wording/PackWords.h"
#include "core/wording/ThingWords.h"
#include "core/wording/UserText.h"
#include "render/art/PackPictures.h"
#include "render/plan/Glimpse.h"
#include "render/plan/Thumbnail.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QBoxLayout>

#include <algorithm>

namespace raymaze {

using ItemState = PlayedPack::State;

PackPanel::PackPanel(std::shared_ptr<PlayedPack> pack, std::optional<int> current)
    : Panel(900, 800)
    , m_pack(std::move(pack))
    , m_states(m_pack->states())
    , m_list(new TileList(LIVE_TR("Items"), std::bind_front(&PackPanel::pictureOf, this)))
    , m_cover(new QLabel)
    , m_details(look::label(look::Text::Note))
    , m_play(
          MenuButton::create(LIVE_TR("Play"), this, &PackPanel::play, MenuButton::Weight::Primary))
{
    const Pack& shown = m_pack->pack();
    addHeading();
    if (!PackWords::text(shown).isEmpty())
        content().addWidget(new ReadableParagraph(LIVE_TR("The author's text"),
                                                  [&shown] { return PackWords::text(shown); }));
    if (!m_pack->pictureKeys().isEmpty())
        addPictureQuestion();
    content().addWidget(m_list, 1);
    look::reserveLines(*m_details, 1);
    content().addWidget(m_details);

    addRow({m_play, MenuButton::create(LIVE_TR("Back"), this, &Panel::backRequested)});
    setFocusProxy(m_list);

    connect(m_list, &TileList::activated, this, &PackPanel::play);
    connect(m_list, &TileList::currentItemChanged, this, [this] {
        m_details->setLiveText([this] { return detailsOfCurrent(); });
        m_play->setEnabled(mayPlayCurrent());
    });
    followLanguage(m_list, [this] { showTiles(); });
    const auto toDo = std::ranges::find_if(m_states, [](ItemState state) {
        return state == ItemState::Open || state == ItemState::Begun;
    });
    m_list->setCurrentRow(
        current.value_or(toDo != m_states.end() ? int(toDo - m_states.begin()) : 0));
}

void PackPanel::addHeading()
{
    const Pack& shown = m_pack->pack();
    auto* texts = new QVBoxLayout;
    texts->addWidget(
        look::label(look::Text::Title, [&shown] { return breakable(PackWords::title(shown)); }));
    texts->addWidget(look::label(look::Text::Note, [this, &shown] {
        QStringList parts{breakable(PackWords::byAuthor(shown)),
                          tr("%1 of %2 done")
                              .arg(std::ranges::count(m_states, ItemState::Finished))
                              .arg(m_states.size())};
        parts.removeAll(QString());
        return parts.join(" · ");
    }));
    auto* row = new QHBoxLayout;
    row->addWidget(m_cover);
    row->addLayout(texts, 1);
    content().addLayout(row);
    if (shown.cover.isEmpty())
        m_cover->hide();
    setLiveAccessibleName(m_cover, LIVE_TR("Cover"));
    followLook(m_cover, [this] { showCover(); });
    connect(&m_pack->settings(), &Settings::changed, this, &PackPanel::showCover);
}

void PackPanel::showCover()
{
    const QByteArray& file = m_pack->pack().cover;
    const bool isSharp =
        isFramedPictureSharp(keyOfBytes(file), *m_pack->context().scorekeeper, m_pack->settings());
    const QIcon cover(QPixmap::fromImage(framedPicture(file, isSharp)));
    m_cover->setPixmap(cover.pixmap({look::scaled(96), look::scaled(64)}, devicePixelRatio()));
}

void PackPanel::addPictureQuestion()
{
    auto* question = new PictureQuestion(m_pack->pictureKeys(), !m_pack->pack().pictures.isEmpty(),
                                         m_pack->context().scorekeeper, m_pack->settings());
    connect(question, &PictureQuestion::answered, this, &PackPanel::showCover);
    connect(question, &PictureQuestion::finished, m_list, qOverload<>(&QWidget::setFocus));
    content().addWidget(question);
}

TileList::Tile PackPanel::tileOf(int index) const
{
    TileList::Tile tile{PackWords::numberedTitle(m_pack->pack(), index)};
    switch (m_states[index]) {
    case ItemState::Unplayable:
        return {.title = tile.title, .state = tr("Cannot be played"), .isLocked = true};
    case ItemState::Locked: return {.title = tile.title, .state = tr("Locked"), .isLocked = true};
    case ItemState::Open: return {tile.title, tr("Not yet done")};
    case ItemState::Begun: break;
    case ItemState::Finished: tile.state = tr("Done"); break;
    }
    if (const auto best = m_pack->bestOf(index)) {
        const QString result = CourseWords::record(best->game, best->record);
        tile.state = (best->isAssisted ? tr("Done, assisted: %1") : tr("Done: %1")).arg(result);
        tile.medal = best->medal;
    }
    const Maze* maze = m_pack->pack().items[index].maze();
    if (const auto all = maze ? std::ssize(maze->findThings(&ThingSpec::isToFind)) : 0; all > 0)
        tile.finds = tr("Found: %1").arg(ThingWords::tally(all - m_pack->leftToFind(index), all));
    if (const auto saved = m_pack->savedGameOf(index))
        tile.state = CourseWords::underWay(saved->ticks());
    return tile;
}

QImage PackPanel::pictureOf(int index, QSize size) const
{
    const ItemContent& content = *m_pack->pack().items[index].content;
    return m_states[index] == ItemState::Finished ? thumbnailOf(content, size, Secrets::Hidden)
                                                  : glimpseOf(content, size);
}

void PackPanel::showTiles()
{
    std::vector<TileList::Tile> tiles;
    tiles.reserve(m_states.size());
    for (int index = 0; index < m_pack->itemCount(); ++index)
        tiles.push_back(tileOf(index));
    m_list->setTiles(std::move(tiles));
}

QString PackPanel::detailsOfCurrent() const
{
    const int index = m_list->currentRow();
    if (index < 0)
        return {};
    const PackItem& item = m_pack->pack().items[index];
    if (m_states[index] == ItemState::Unplayable)
        return breakable(PackWords::problems(item, m_pack->reportOf(index)).value(0));
    if (m_states[index] == ItemState::Locked)
        return tr("Finish an earlier item to open it.");
    QStringList parts{PackWords::kind(item, m_pack->pack().isBuiltIn)};
    for (const ThingKind kind : allThingKinds) {
        if (item.maze() && specOf(kind).isToFind && !item.maze()->find(kind).empty())
            parts << tr("%1: %2").arg(
                ThingWords::plural(kind),
                ThingWords::tally(*item.maze(), kind, m_pack->foundIn(index)));
    }
    return breakable(parts.join(" · "));
}

bool PackPanel::mayPlayCurrent() const
{
    const int index = m_list->currentRow();
    return index >= 0 && m_states[index] != ItemState::Unplayable &&
           m_states[index] != ItemState::Locked;
}

void PackPanel::play()
{
    if (mayPlayCurrent())
        emit itemChosen(m_list->currentRow());
    else
        announce(*this, detailsOfCurrent());
}

} // namespace raymaze
