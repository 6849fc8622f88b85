#include "editor/pack/PicturesTab.h"

#include "core/wording/FileErrorWords.h"
#include "editor/pack/PackDocument.h"
#include "editor/page/Controls.h"
#include "render/art/PackPictures.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Prompts.h"

#include <QBoxLayout>
#include <QCollator>
#include <QFileDialog>
#include <QPushButton>

namespace raymaze {

PicturesTab::PicturesTab(PackDocument& document)
    : m_document(document)
    , m_explanation(createParagraph())
    , m_agree(createLiveButton(LIVE_TR("Show the pictures"),
                               [this] {
                                   setFocus();
                                   m_document.giveConsent(m_document.value().pictures,
                                                          Consent::UnderSettings);
                               }))
    , m_remove(createLiveButton(LIVE_TR("Use the built-in pictures"), [this] {
        setFocus();
        m_document.edit(LIVE_TR("Remove the pictures"), [](Pack& pack) { pack.pictures.clear(); });
    }))
{
    QPushButton* choose =
        createLiveButton(LIVE_TR("Choose ten pictures…"), [this] { chooseFrom(0); });
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {choose, m_agree, m_remove})
        buttons->addWidget(button);
    buttons->addStretch();

    auto* column = new QVBoxLayout(this);
    column->addLayout(buttons);
    column->addWidget(m_explanation);
    auto* grid = new QGridLayout;
    grid->setAlignment(Qt::AlignLeft);
    column->addLayout(grid);
    column->addStretch();
    for (int digit = 0; digit < digitCount; ++digit) {
        auto* tile = m_tiles.emplace_back(new QPushButton);
        setLiveAccessibleName(tile, [digit] { return tr("Choose picture %1").arg(digit); });
        tile->setProperty("compact", true);
        constexpr int tileSide = 150;
        tile->setIconSize({tileSide, tileSide});
        connect(tile, &QPushButton::clicked, this, [this, digit] { chooseFrom(digit); });
        grid->addWidget(tile, digit / 5, digit % 5);
    }
    setFocusProxy(choose);

    connect(&document, &Document::changed, this, &PicturesTab::refresh);
    connect(&document, &Document::consentChanged, this, &PicturesTab::refresh);
}

void PicturesTab::setPolicy(PicturePolicy policy)
{
    if (policy == m_policy)
        return;
    m_policy = policy;
    refresh();
}

void PicturesTab::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

QString PicturesTab::explanation() const
{
    if (m_document.value().pictures.isEmpty())
        return tr(
            "The boards show the built-in pictures. Choose ten files, which go to the digits 0 to "
            "9 in the order of their names, or click a digit. Each is cropped to a square.");
    if (m_document.consentToTiles() == Consent::NotGiven)
        return tr("These pictures came with the file, and may show anything. They stay blurred "
                  "until you ask for them.");
    return tr("Click a picture to replace it. Those that you have just chosen show sharp. Each "
              "player is asked before any of them shows, and may keep some blurred.");
}

void PicturesTab::refresh()
{
    // Decoding ten pictures would slow down every edit elsewhere in the pack.
    if (!isVisible())
        return;
    const QList<QByteArray>& files = m_document.value().pictures;
    for (int digit = 0; digit < digitCount; ++digit) {
        const auto pictures = TilePictures::ofPack(files, m_document.consentTo(files.value(digit)));
        const Showing showing = files.isEmpty() ? Showing::NumberOnly : m_policy.showingOf(digit);
        m_tiles[digit]->setIcon(QPixmap::fromImage(pictures->tile(digit, showing, true)));
    }
    m_explanation->setLiveText([this] { return explanation(); });
    m_agree->setVisible(m_document.consentToTiles() == Consent::NotGiven);
    m_remove->setEnabled(!files.isEmpty());
}

void PicturesTab::chooseFrom(int digit)
{
    QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Choose pictures"), {}, tr("Pictures (*.png *.jpg *.jpeg);;All files (*)"));
    if (paths.isEmpty())
        return;
    if (paths.size() > digitCount - digit) {
        showWarning(this, tr("From the digit %1 on, there is room for %n picture(s).", nullptr,
                             digitCount - digit)
                              .arg(digit));
        return;
    }
    // The C locale would put 10 before 2.
    QCollator byName(QLocale::English);
    byName.setNumericMode(true);
    std::ranges::sort(paths, byName);

    const auto imported = runWithProgress(
        this, tr("Reading the pictures…"), [paths](const ProgressCallback& reportProgress) {
            std::vector<Loaded<QByteArray>> all;
            while (std::ssize(all) < paths.size() &&
                   mayGoOn(reportProgress, all.size(), paths.size()))
                all.push_back(importPackPicture(paths[std::ssize(all)]));
            return all;
        });
    if (!imported)
        return;

    QList<QByteArray> files;
    for (const Loaded<QByteArray>& file : *imported) {
        if (!file) {
            showWarning(
                this, tr("The picture for the digit %1 cannot be used.").arg(digit + files.size()),
                FileErrorWords::describe(paths[files.size()], file.error()));
            return;
        }
        files << *file;
    }
    m_document.setPictures(digit, files);
}

} // namespace raymaze
