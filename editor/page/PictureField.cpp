#include "editor/page/PictureField.h"

#include "core/wording/FileErrorWords.h"
#include "render/art/PackPictures.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Prompts.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>

namespace raymaze {

PictureField::PictureField(Document& document, std::function<QByteArray()> current,
                           std::function<void(const QByteArray&)> change, bool isOptional)
    : m_document(document)
    , m_current(std::move(current))
    , m_change(std::move(change))
    , m_isOptional(isOptional)
    , m_preview(new QLabel)
    , m_choose(createLiveButton(LIVE_TR("Choose…"), [this] { choose(); }))
    , m_show(createLiveButton(LIVE_TR("Show it"),
                              [this] {
                                  m_choose->setFocus();
                                  m_document.giveConsent({m_current()}, Consent::Unblurred);
                              }))
    , m_remove(createLiveButton(LIVE_TR("Remove"), [this] {
        m_choose->setFocus();
        m_change({});
    }))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_preview);
    auto* buttons = new QVBoxLayout;
    for (QPushButton* button : {m_choose, m_show, m_remove})
        buttons->addWidget(button);
    row->addLayout(buttons);
    row->addStretch();
    setFocusProxy(m_choose);
    document.follow(this, [this] { refresh(); });
    connect(&document, &Document::consentChanged, this, &PictureField::refresh);
}

void PictureField::refresh()
{
    const QByteArray file = m_current();
    const std::pair shown(file, m_document.consentTo(file));
    if (shown == m_shown)
        return;
    m_shown = shown;
    const bool isSharp = shown.second != Consent::NotGiven;
    m_preview->setPixmap(QIcon(QPixmap::fromImage(framedPicture(file, isSharp)))
                             .pixmap({108, 72}, devicePixelRatio()));
    m_preview->setVisible(!file.isEmpty());
    m_show->setVisible(!file.isEmpty() && !isSharp);
    m_remove->setVisible(!file.isEmpty() && m_isOptional);
}

void PictureField::choose()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Choose a picture"), {}, tr("Pictures (*.png *.jpg *.jpeg);;All files (*)"));
    if (path.isEmpty())
        return;
    const auto file =
        runWithProgress(this, tr("Reading the picture…"), [path](const ProgressCallback&) {
            return importPackPicture(path, Crop::None);
        });
    if (file && !*file) {
        showWarning(this, FileErrorWords::describe(path, file->error()));
    } else if (file) {
        m_document.giveConsent({**file}, Consent::Unblurred);
        m_change(**file);
    }
}

} // namespace raymaze
