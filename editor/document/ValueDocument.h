#pragma once

#include "editor/document/Document.h"

namespace raymaze {

/// A document that is one value. Every edit goes through change(), so every edit can be undone.
template <typename Value>
class ValueDocument : public Document {
public:
    const Value& value() const { return *m_value; }
    /// It never changes, so another thread may read it.
    std::shared_ptr<const Value> snapshot() const { return m_value; }

    void change(const LiveText& text, Value next, Gesture gesture = noGesture)
    {
        if (next != *m_value && accepts(next))
            undoStack().push(
                new Change(*this, text, std::make_shared<const Value>(std::move(next)), gesture));
    }

    /// Changes a copy of the value by a function.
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

    /// What could not be opened again must not come about.
    virtual bool accepts(const Value& /*next*/) { return true; }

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

    void take(std::shared_ptr<const Value> value)
    {
        m_value = std::move(value);
        emit changed();
    }

    std::shared_ptr<const Value> m_value;
};

} // namespace raymaze
