#pragma once

#include "core/base/ProgressCallback.h"
#include "core/formats/AnyFile.h"
#include "core/pack/Consent.h"
#include "core/wording/Translations.h"

#include <QFutureWatcher>
#include <QStringList>
#include <QUndoStack>

namespace raymaze {

/// What the editor hands to the game for a play-test.
struct Playtest {
    /// Lists the reasons why it cannot be played. Of a pack, only `firstItem` is checked.
    QStringList reasonsAgainst(const ProgressCallback& reportProgress) const;

    AnyFile content;
    /// It applies only to a pack.
    int firstItem = 0;
    /// What the author has said to its pictures.
    Consents consents;
};

/// An entry of the problem list.
struct ProblemEntry {
    LiveText text;
    bool isWarning = false;
    /// Where the problem is: a square, a tile, a part of a ruleset or a row of a pack.
    std::optional<Square> place;
    LiveText fixName;
    std::function<void()> fix;
};

/// A step of a document's undo stack. Unlike QUndoCommand's text, its name follows the language.
class NamedCommand : public QUndoCommand {
public:
    explicit NamedCommand(LiveText name) : m_name(std::move(name)) {}

    const LiveText& name() const { return m_name; }

private:
    LiveText m_name;
};

/// What every document has: a file, an undo stack, and a list of problems. It knows no widget.
class Document : public QObject {
    Q_OBJECT

public:
    /// Changes of one gesture, such as a drag or the typing in a field, make one undo step.
    using Gesture = int;
    static constexpr Gesture noGesture = -1;

    Document();
    ~Document() override;

    const QString& path() const { return m_path; }
    /// Ties the document to a file. `content` is what the file held when it was read or saved.
    void setPath(const QString& path, const QByteArray& content = {});
    const QByteArray& fileContent() const { return m_fileContent; }
    /// Tells whether another program has changed the file since it was read or saved.
    bool hasFileChanged() const;
    bool hasLostItsFile() const;
    /// Tells whether an edit has made it another kind of file than the one at its path, as when a
    /// list of boards becomes a pack.
    bool hasChangedFormat() const { return !m_path.isEmpty() && suffix() != m_suffixOfFile; }
    /// Reads the file again, as a step that can be undone. Returns false, and changes nothing, if
    /// it is no longer a file of this kind.
    bool reload();
    /// Sets the name that is shown until the document has a file.
    void setWorkingTitle(LiveText title) { m_workingTitle = std::move(title); }
    bool hasName() const { return !m_path.isEmpty() || m_workingTitle; }
    QString displayName() const;
    virtual QString suffix() const = 0;

    QUndoStack& undoStack() { return m_undoStack; }
    /// Name the step that Undo or Redo would apply. The name is empty if there is no such step.
    QString undoName() const { return nameOfStep(m_undoStack.index() - 1); }
    QString redoName() const { return nameOfStep(m_undoStack.index()); }
    QString nameOfStep(int index) const;
    /// Starts a gesture. It is unique across documents, because one may be a part of another.
    static Gesture newGesture();
    bool isModified() const { return !m_undoStack.isClean(); }
    bool hasUnsavedWork() const { return isModified() || hasLostItsFile(); }

    /// Calls `refresh` now, and after every change for as long as `context` lives.
    void follow(const QObject* context, const std::function<void()>& refresh) const;

    virtual QByteArray bytes() const = 0;
    virtual AnyFile content() const = 0;
    virtual Playtest playtest() const { return {content(), 0, consents()}; }

    /// What the author has said to pictures. Those that came with the file are blurred until then,
    /// and choosing a picture is consent to see it sharp.
    const Consents& consents() const { return m_root->m_consents; }
    Consent consentTo(const QByteArray& picture) const;
    void giveConsent(const QList<QByteArray>& pictures, Consent consent);
    /// Tells whether its file has an id, by which the game recognises later editions.
    virtual bool hasId() const { return false; }
    enum class IdChoice { Keep, Renew };
    /// Writes the document to a file. A failure leaves the document and the file as they were.
    [[nodiscard]] virtual std::optional<FileError> saveAs(const QString& path,
                                                          IdChoice id = IdChoice::Keep);

    using ChangeHandler = std::function<void(const LiveText& undoText, Gesture)>;
    /// Makes this a part of another document, which is told of each edit and keeps the undo step.
    void belongTo(Document& owner, ChangeHandler handler);
    /// Stops telling the owner of edits.
    void leaveOwner() { m_owner = {}; }
    /// Takes the owner's value of this part, as after Undo, without reporting an edit to the owner.
    void followOwner(const AnyFile& content);

    const std::vector<ProblemEntry>& problems() const { return m_problems; }

    /// Says at the top of the problem list why an edit was not made.
    void refuse(const LiveText& reason);

    void cancelWork() { m_work.cancel(); }

signals:
    void changed();
    void problemsChanged();
    void consentChanged();
    void refused(const raymaze::LiveText& reason);
    /// Reports the progress of background work, or -1 when it has ended.
    void progressed(int percent);

protected:
    /// Replaces the content as an undo step. Returns false if the file is of another kind.
    virtual bool replaceContent(const LiveText& undoText, const AnyFile& file) = 0;
    const ChangeHandler& owner() const { return m_owner; }
    void setProblems(std::vector<ProblemEntry> problems);
    /// Returns the entry that stands in for the problems which a check has yet to find.
    static ProblemEntry notCheckedYet(std::function<void()> checkNow);

    /// Cancels any earlier background work, reports the progress of this one, and calls `finish`
    /// unless it is cancelled in turn.
    void followWork(const QFuture<void>& work, std::function<void()> finish);

private:
    QString m_path;
    QByteArray m_fileContent;
    QString m_suffixOfFile;
    LiveText m_workingTitle;
    QUndoStack m_undoStack;
    std::vector<ProblemEntry> m_problems;
    ChangeHandler m_owner;
    /// The outermost document that this is a part of, or else itself.
    Document* m_root = this;
    Consents m_consents;
    QFutureWatcher<void> m_work;
    std::function<void()> m_finishWork;
};

} // namespace raymaze
