#pragma once

#include "core/base/Background.h"
#include "editor/document/Document.h"

#include <QtConcurrentRun>

namespace raymaze {

/// A document that is one value. Every edit goes through change(), so every edit can be undone.
/// `Stored` is the alternative of AnyFile that it is saved as: `Value` itself, or a base of it.
template <typename Value, typename Stored = Value>
class ValueDocument : public Document {
public:
    const Value& value() const { return *m_value; }
    /// Returns the current value, which no later edit touches, so another thread may read it.
    std::shared_ptr<const Value> snapshot() const { return m_value; }

    AnyFile content() const override
    {
        const Stored& stored = value();
        return stored;
    }

    /// Replaces the value as an undo step, unless it is the same or accepts() refuses it.
    void change(const LiveText& text, Value next, Gesture gesture = noGesture)
    {
        if (next == *m_value || !accepts(next))
            return;
        if (owner()) {
            take(std::make_shared<const Value>(std::move(next)));
            owner()(text, gesture);
            return;
        }

        if (undoStack().canRedo() || gesture != m_lostRedo.gesture)
            m_lostRedo = stepsToRedo(gesture);
        const int index = undoStack().index();
        undoStack().push(
            new Change(*this, text, std::make_shared<const Value>(std::move(next)), gesture));
        const bool hasCancelledOut = undoStack().index() < index;
        if (hasCancelledOut)
            restoreStepsToRedo();
    }

    /// Applies a function to a copy of the value, and hands the copy to change().
    template <typename Edit>
    void edit(const LiveText& text, const Edit& apply, Gesture gesture = noGesture)
    {
        Value next = value();
        apply(next);
        change(text, std::move(next), gesture);
    }

protected:
    explicit ValueDocument(Value value) : m_value(std::make_shared<const Value>(std::move(value)))
    {}

    /// Lets a document refuse a value whose file could not be opened again.
    virtual bool accepts(const Value& /*next*/) { return true; }

    bool replaceContent(const LiveText& undoText, const AnyFile& file) override
    {
        const auto* stored = std::get_if<Stored>(&file);
        if (stored)
            change(undoText, Value(*stored));
        return stored != nullptr;
    }

    /// Runs `work` in place of any earlier background work and, unless it is cancelled, hands its
    /// result to `finish`. `work` takes a ProgressCallback, and must own all that it reads.
    template <typename Work, typename Finish>
    void runInBackground(Work work, Finish finish)
    {
        using Answer = std::invoke_result_t<Work, const ProgressCallback&>;
        QFuture<Answer> future = QtConcurrent::run(
            backgroundPool(), [work = std::move(work)](QPromise<Answer>& promise) {
                promise.addResult(work(reportTo(promise)));
            });
        followWork(QFuture<void>(future),
                   [future, finish = std::move(finish)]() mutable { finish(future.takeResult()); });
    }

private:
    class Change : public NamedCommand {
    public:
        Change(ValueDocument& document, const LiveText& text, std::shared_ptr<const Value> after,
               Gesture gesture)
            : NamedCommand(text)
            , m_document(document)
            , m_before(document.m_value)
            , m_after(std::move(after))
            , m_gesture(gesture)
        {}

        const std::shared_ptr<const Value>& after() const { return m_after; }

        int id() const override { return m_gesture; }
        void undo() override { m_document.take(m_before); }
        void redo() override { m_document.take(m_after); }

        bool mergeWith(const QUndoCommand* later) override
        {
            m_after = static_cast<const Change*>(later)->m_after;
            setObsolete(*m_after == *m_before);
            return true;
        }

    private:
        ValueDocument& m_document;
        std::shared_ptr<const Value> m_before;
        std::shared_ptr<const Value> m_after;
        Gesture m_gesture;
    };

    /// The redo steps that a gesture has dropped. They come back if it ends up changing nothing.
    struct LostRedoSteps {
        struct Step {
            LiveText name;
            std::shared_ptr<const Value> after;
            bool isSaved = false;
        };

        Gesture gesture = noGesture;
        std::shared_ptr<const Value> before;
        std::vector<Step> steps;
    };

    LostRedoSteps stepsToRedo(Gesture gesture)
    {
        LostRedoSteps lost{gesture, m_value};
        for (int index = undoStack().index(); index < undoStack().count(); ++index) {
            const auto* step = static_cast<const Change*>(undoStack().command(index));
            lost.steps.push_back(
                {step->name(), step->after(), undoStack().cleanIndex() == index + 1});
        }
        return lost;
    }

    // QUndoStack adds a step only by doing it, so all are done and undone with signals blocked.
    void restoreStepsToRedo()
    {
        if (*m_lostRedo.before != *m_value)
            return;
        const QSignalBlocker blocker(this);
        for (const auto& step : m_lostRedo.steps) {
            undoStack().push(new Change(*this, step.name, step.after, noGesture));
            if (step.isSaved)
                undoStack().setClean();
        }
        undoStack().setIndex(undoStack().count() - int(m_lostRedo.steps.size()));
    }

    void take(std::shared_ptr<const Value> value)
    {
        m_value = std::move(value);
        emit changed();
    }

    std::shared_ptr<const Value> m_value;
    LostRedoSteps m_lostRedo;
};

} // namespace raymaze
