#pragma once

#include "core/base/ProgressCallback.h"
#include "core/formats/AnyFile.h"
#include "core/wording/Translations.h"

#include <QFutureWatcher>
#include <QStringList>
#include <QUndoStack>

namespace raymaze {

/// What the editor hands to the game.
struct Playtest {
    /// Empty if it can be played. Of a pack, only the first item to play is checked.
    QStringList reasonsAgainst(const ProgressCallback& reportProgress) const;

    AnyFile content;
    /// These two are for a pack.
    int firstItem = 0;
    bool arePicturesAgreed = false;
};

/// An entry of the problem list.
struct ProblemEntry {
    LiveText text;
    bool isWarning = false;
    /// A square, a tile, or a part of a ruleset.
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
    /// `content` is what the file held when the document was read from it.
    void setPath(const QString& path, const QByteArray& content = {});
    const QByteArray& fileContent() const { return m_fileContent; }
    /// Whether another program has changed the file since it was read or saved.
    bool hasFileChanged() const;
    bool hasLostItsFile() const;
    /// Whether it has become another kind of file than its path holds, as a list of boards can.
    bool hasChangedFormat() const { return !m_path.isEmpty() && suffix() != m_suffixOfFile; }
    /// Takes in what the file holds now, as a step that can be undone. Returns false, and changes
    /// nothing, if that is no longer a file of this kind.
    bool reload();
    /// What it is called until it has a file.
    void setWorkingTitle(LiveText title) { m_workingTitle = std::move(title); }
    bool hasName() const { return !m_path.isEmpty() || m_workingTitle; }
    QString displayName() const;
    virtual QString suffix() const = 0;

    QUndoStack& undoStack() { return m_undoStack; }
    /// What Undo would take back, and what Redo would do again. Empty if there is nothing.
    QString undoName() const { return nameOfStep(m_undoStack.index() - 1); }
    QString redoName() const { return nameOfStep(m_undoStack.index()); }
    QString nameOfStep(int index) const;
    /// No two documents get the same, because one may be a part of another.
    static Gesture newGesture();
    bool isModified() const { return !m_undoStack.isClean(); }
    /// Whether it holds anything that no file does.
    bool hasUnsavedWork() const { return isModified() || hasLostItsFile(); }

    /// Calls `refresh` now, and after every change for as long as `context` lives.
    void follow(const QObject* context, const std::function<void()>& refresh) const;

    virtual QByteArray bytes() const = 0;
    virtual AnyFile content() const = 0;
    virtual Playtest playtest() const { return {content()}; }
    /// Whether its file has an id, by which the game knows its later editions.
    virtual bool hasId() const { return false; }
    enum class IdChoice { Keep, Renew };
    /// A failure leaves the document and the file as they were.
    [[nodiscard]] virtual std::optional<FileError> saveAs(const QString& path,
                                                          IdChoice id = IdChoice::Keep);

    using ChangeHandler = std::function<void(const LiveText& undoText, Gesture)>;
    /// Makes it a part of another document. That is told of each edit, and keeps the undo step.
    void belongTo(ChangeHandler owner) { m_owner = std::move(owner); }
    /// Takes in the owner's value of this part, as after Undo. The owner is not told.
    void followOwner(const AnyFile& content);

    const std::vector<ProblemEntry>& problems() const { return m_problems; }

    /// Says at the top of the problem list why an edit was not made.
    void refuse(const LiveText& reason);

    void cancelWork() { m_work.cancel(); }

signals:
    void changed();
    void problemsChanged();
    void refused(const raymaze::LiveText& reason);
    /// Of work in the background; -1 when there is none.
    void progressed(int percent);

protected:
    /// Returns false if the file is of another kind.
    virtual bool replaceContent(const LiveText& undoText, const AnyFile& file) = 0;
    const ChangeHandler& owner() const { return m_owner; }
    void setProblems(std::vector<ProblemEntry> problems);
    /// The entry that stands for the problems which a check has yet to find.
    static ProblemEntry notCheckedYet(std::function<void()> checkNow);

    /// Reports the progress of background work, and calls `finish` unless it is cancelled.
    /// It takes the place of the work that was followed before, which is cancelled.
    void followWork(const QFuture<void>& work, std::function<void()> finish);

private:
    QString m_path;
    QByteArray m_fileContent;
    QString m_suffixOfFile;
    LiveText m_workingTitle;
    QUndoStack m_undoStack;
    std::vector<ProblemEntry> m_problems;
    ChangeHandler m_owner;
    QFutureWatcher<void> m_work;
    std::function<void()> m_finishWork;
};

} // namespace raymaze
