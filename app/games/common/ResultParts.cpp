#include "app/games/common/ResultParts.h"

#include "app/games/common/Scorekeeper.h"
#include "app/games/common/Today.h"
#include "app/widgets/Readout.h"
#include "core/formats/RunFile.h"
#include "core/formats/TextFile.h"
#include "core/wording/CourseWords.h"
#include "core/wording/FileErrorWords.h"
#include "render/widgets/Prompts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>
#include <QRegularExpression>

namespace raymaze {

ResultFigures::ResultFigures(Game game, Record result, bool isAssisted) : m_game(game)
{
    add(isAssisted ? LIVE_TR("Time, assisted") : LIVE_TR("Time"),
        [result] { return CourseWords::clock(result.ticks); });
    if (hasScore(game))
        add(LIVE_TR("Score"), [game, result] { return CourseWords::record(game, result); });
}

void ResultFigures::addBest(std::optional<Record> best, bool isBeaten)
{
    if (best)
        add(isBeaten ? LIVE_TR("Old best") : LIVE_TR("Best"),
            [game = m_game, best] { return CourseWords::record(game, *best); });
}

void ResultFigures::add(const LiveText& caption, const LiveText& value)
{
    addWidget(Readout::of(caption, value), 1);
}

MenuButton* Sharing::copyButton(const QString& code)
{
    auto* button = new MenuButton(LIVE_TR("Copy share code"));
    button->setToolTip(code);
    button->setProperty("compact", true);
    QObject::connect(button, &QPushButton::clicked, button, [button, code] {
        QGuiApplication::clipboard()->setText(code);
        button->setLiveText(fixedText("✓ " + code));
    });
    return button;
}

MenuButton* Sharing::resultButton(const std::function<QStringList()>& summary, const QString& code,
                                  const Scorekeeper& scorekeeper)
{
    auto* button = new MenuButton(LIVE_TR("Share result"));
    button->setToolTip(code);
    button->setProperty("compact", true);
    QObject::connect(button, &QPushButton::clicked, button,
                     [=, streak = scorekeeper.streak(today())] {
                         QStringList parts = QStringList{"Raymaze"} + summary();
                         if (parts.filter(today().name()).isEmpty())
                             parts << today().name();
                         if (streak > 0)
                             parts << tr("streak: %n day(s)", nullptr, streak);
                         QGuiApplication::clipboard()->setText(parts.join(" · ") + "\n#" + code);
                         button->setLiveText(LIVE_TR("✓ Copied"));
                     });
    return button;
}

MenuButton* Sharing::saveButton(const Run& run, const Course& course)
{
    auto* button = new MenuButton(LIVE_TR("Save run…"));
    QObject::connect(button, &QPushButton::clicked, button, [button, &run, course] {
        // The panel may be replaced while the dialog is open.
        const QPointer<MenuButton> alive(button);
        if (save(button->window(), run, CourseWords::title(course)) && alive)
            alive->setLiveText(LIVE_TR("✓ Saved"));
    });
    return button;
}

bool Sharing::save(QWidget* parent, const Run& run, const QString& title)
{
    static const QRegularExpression unsafe("[^\\w-]+",
                                           QRegularExpression::UseUnicodePropertiesOption);
    const Loaded<QByteArray> file = runFileWithinLimit(run);
    const QString path =
        askWhereToSave(parent, QString(title).replace(unsafe, " ").simplified() + ".rayrun",
                       {tr("Runs (*.rayrun)")});
    if (path.isEmpty())
        return false;
    const auto error = file ? writeFile(path, *file) : file.error();
    if (error)
        showWarning(parent, FileErrorWords::describe(path, *error));
    return !error;
}

} // namespace raymaze
