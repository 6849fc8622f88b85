#pragma once

#include "core/maze/Thing.h"
#include "editor/document/Document.h"

#include <QWidget>

class QFormLayout;
class QVBoxLayout;

namespace raymaze {

class ComboBox;
class LiveLabel;
class MazeDocument;
class MazeTools;
class PictureField;
class TextField;

/// The properties of the thing, the switch or the barrier on one square. Its ThingSpec says which
/// fields it has.
class ThingPanel : public QWidget {
    Q_OBJECT

public:
    ThingPanel(MazeDocument& document, MazeTools& tools);

    void setSquare(Square square);
    /// Whether the square holds anything that this panel can show.
    bool hasThing() const { return thing().has_value(); }
    /// Puts the focus on the first field, or opens a lock's board.
    void edit();

signals:
    void boardRequested(raymaze::Square lock);
    void lookRequested(raymaze::Square square);
    /// The author has finished, and the focus should go back to the plan.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A switch or a barrier has a channel even without a thing.
    std::optional<Thing> thing() const;
    void change(const LiveText& undoText, const std::function<void(Thing&)>& apply,
                Document::Gesture gesture = Document::noGesture);
    QFormLayout& addRow();
    void addFields();
    void refresh();
    void showVarieties();

    MazeDocument& m_document;
    MazeTools& m_tools;
    Square m_square;
    QVBoxLayout* m_column;
    LiveLabel* m_heading;
    /// Each field, with the column of the table that says whether a thing has it.
    std::vector<std::pair<QWidget*, bool ThingSpec::*>> m_fields;
    TextField* m_text = nullptr;
    PictureField* m_picture = nullptr;
    ComboBox* m_variety = nullptr;
    ComboBox* m_channel = nullptr;
    QWidget* m_remove = nullptr;
};

} // namespace raymaze
