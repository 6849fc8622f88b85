#include "app/menus/screens/CodePanel.h"

#include "app/widgets/MenuButton.h"
#include "core/course/ShareCode.h"
#include "core/formats/JsonFields.h"
#include "render/import/OpenedFile.h"
#include "render/widgets/Clipboard.h"
#include "render/widgets/Prompts.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace raymaze {

CodePanel::CodePanel() : Panel(480), m_code(new QLineEdit), m_error(look::label(look::Text::Note))
{
    addLabel(look::Text::Title, LIVE_TR("Share code"));
    addLabel(look::Text::Body,
             LIVE_TR("Play a friend's maze or board. Codes are on the pause and result screens."));
    setLiveAccessibleName(m_code, LIVE_TR("Share code"));
    followLook(m_code, [this] { m_code->setFont(look::font(look::Text::Figure)); });
    m_code->setAlignment(Qt::AlignCenter);

    m_error->setProperty("emphasised", true);
    look::reserveLines(*m_error, 2);
    content().addWidget(m_code);
    content().addWidget(m_error);
    addRow(
        {MenuButton::create(LIVE_TR("Play"), this, &CodePanel::submit, MenuButton::Weight::Primary),
         MenuButton::create(LIVE_TR("Paste"), this, &CodePanel::paste),
         MenuButton::create(LIVE_TR("Back"), this, &Panel::backRequested)});
    connect(m_code, &QLineEdit::returnPressed, this, &CodePanel::submit);
    connect(m_code, &QLineEdit::textChanged, this, [this] { m_error->setLiveText({}); });
    setFocusProxy(m_code);
}

void CodePanel::clear()
{
    m_code->clear();
    m_error->setLiveText({});
}

void CodePanel::paste()
{
    if (const QStringList paths = clipboardFiles(); !paths.isEmpty()) {
        emit pathPasted(paths.front());
        return;
    }
    const QString text = QGuiApplication::clipboard()->text();
    // Several lines are a message with a code in it only if they do not open as a file: a run file
    // contains a code, and a board's row can look like one.
    const bool hasLines = text.trimmed().count(u'\n') >= 2;
    const QByteArray bytes = clipboardBytes();
    const bool isMessage = hasLines && !openAnyFile(bytes) && findShareCode(text);
    const bool isPicture = text.isEmpty() && !bytes.isEmpty();
    if (isPicture || looksLikeJson(text) || (hasLines && !isMessage)) {
        emit filePasted(bytes);
        return;
    }
    m_code->setText(text.simplified());
    submit();
}

void CodePanel::submit()
{
    const auto shared = findShareCode(m_code->text());
    if (!shared) {
        if (shared.error().hasSeveralCodes)
            m_error->setLiveText(
                LIVE_TR("✗ This text has more than one code. Keep only the one to play."));
        else if (const std::optional<QChar> stray = shared.error().character)
            m_error->setLiveText(
                [stray] { return tr("✗ No code has the character “%1”.").arg(*stray); });
        else
            m_error->setLiveText(LIVE_TR(
                "✗ This code is not valid. Check it for a wrong, missing or extra character."));
    } else if (const auto* course = std::get_if<Course>(&*shared)) {
        emit chosen(*course);
        return;
    } else {
        // Only a logic maze takes long enough to need a dialog.
        const auto& recipe = std::get<BoardRecipe>(*shared);
        const auto game = recipe.logic
                              ? runWithProgress(window(), tr("Searching for a board…"),
                                                std::bind_front(&BoardRecipe::game, recipe))
                              : std::make_optional(recipe.game());
        if (game && *game)
            emit chosen(**game);
        if (!game || *game)
            return;
        m_error->setLiveText(LIVE_TR("✗ The rules of this code allow no board."));
    }
    m_code->setFocus();
    announce(*m_code, m_error->text());
}

} // namespace raymaze
