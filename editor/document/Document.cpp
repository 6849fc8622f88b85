#include "editor/document/Document.h"

#include "core/formats/JsonFields.h"
#include "core/formats/TextFile.h"
#include "core/pack/ItemReport.h"
#include "core/pack/PackProgress.h"
#include "core/wording/PackWords.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/Samples.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace raymaze {

QStringList Playtest::reasonsAgainst(const ProgressCallback& reportProgress) const
{
    const auto* pack = std::get_if<Pack>(&content);
    if (!pack || pack->items.empty())
        return ProblemWords::reasonsAgainstPlaying(content, reportProgress);
    const PackItem& first = pack->items[firstItem];
    const ItemReport report = ItemReport::of(*first.content, reportProgress);
    if (report.isPlayable())
        return {};
    return {PackWords::label(*pack, firstItem) + ": " +
            PackWords::problems(first, report).value(0)};
}

Document::Document()
{
    connect(&m_work, &QFutureWatcherBase::progressValueChanged, this, &Document::progressed);
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        emit progressed(-1);
        // It is taken out first, because it may start other work.
        const std::function<void()> finish = std::exchange(m_finishWork, nullptr);
        if (!m_work.isCanceled())
            finish();
    });
}

Document::~Document()
{
    cancelWork();
}

Document::Gesture Document::newGesture()
{
    static Gesture last = 0;
    return ++last;
}

void Document::follow(const QObject* context, const std::function<void()>& refresh) const
{
    refresh();
    connect(this, &Document::changed, context, refresh);
}

void Document::followOwner(const AnyFile& content)
{
    const QScopedValueRollback<ChangeHandler> silentOwner(m_owner, [](const LiveText&, Gesture) {});
    replaceContent({}, content);
}

void Document::followWork(const QFuture<void>& work, std::function<void()> finish)
{
    cancelWork();
    m_finishWork = std::move(finish);
    m_work.setFuture(work);
    emit progressed(0);
}

QString Document::displayName() const
{
    return m_path.isEmpty() ? wordsOf(m_workingTitle) + u'.' + suffix()
                            : QFileInfo(m_path).fileName();
}

void Document::setPath(const QString& path, const QByteArray& content)
{
    m_path = path;
    m_suffixOfFile = suffix();
    m_fileContent = content;
}

bool Document::hasFileChanged() const
{
    if (!QFileInfo(m_path).isFile())
        return false;
    const Loaded<QByteArray> content = readFile(m_path);
    return !content || *content != m_fileContent;
}

bool Document::hasLostItsFile() const
{
    return !m_path.isEmpty() && !QFileInfo::exists(m_path);
}

bool Document::reload()
{
    const Loaded<QByteArray> content = readFile(m_path);
    const Loaded<QString> text = content.then(decodeText);
    const Loaded<AnyFile> file = text.then(parseAnyFile);
    if (!file || !looksLikeJson(*text) || !replaceContent(LIVE_TR("Reload"), *file))
        return false;
    setPath(m_path, *content);
    m_undoStack.setClean();
    return true;
}

QString Document::nameOfStep(int index) const
{
    const auto* step = static_cast<const NamedCommand*>(m_undoStack.command(index));
    return step ? wordsOf(step->name()) : QString();
}

std::optional<FileError> Document::saveAs(const QString& path, IdChoice /*id*/)
{
    const QByteArray content = bytes();
    auto error = writeReadableFile(path, content);
    if (!error) {
        setPath(path, content);
        m_undoStack.setClean();
    }
    return error;
}

void Document::refuse(const LiveText& reason)
{
    if (m_problems.empty() || m_problems.front().text() != reason()) {
        m_problems.insert(m_problems.begin(), {reason, true});
        emit problemsChanged();
    }
    emit refused(reason);
}

void Document::setProblems(std::vector<ProblemEntry> problems)
{
    m_problems = std::move(problems);
    emit problemsChanged();
}

ProblemEntry Document::notCheckedYet(std::function<void()> checkNow)
{
    return {LIVE_TR("Not checked yet"), true, {}, LIVE_TR("Check now"), std::move(checkNow)};
}

void Document::belongTo(Document& owner, ChangeHandler handler)
{
    m_owner = std::move(handler);
    m_root = owner.m_root;
    connect(m_root, &Document::consentChanged, this, &Document::consentChanged);
}

Consent Document::consentTo(const QByteArray& picture) const
{
    const QString key = keyOfBytes(picture);
    return BuiltInPacks::hasPicture(key) ? Consent::Unblurred : consentIn(consents(), key);
}

void Document::giveConsent(const QList<QByteArray>& pictures, Consent consent)
{
    for (const QByteArray& picture : pictures) {
        Consent& given = m_root->m_consents[keyOfBytes(picture)];
        given = std::max(given, consent);
    }
    emit m_root->consentChanged();
}

} // namespace raymaze
