#pragma once

#include "app/profile/settings/Actions.h"

#include <QCoreApplication>

namespace raymaze {

class Settings;

/// Builds a help page's HTML from plain text, so that translations need no markup.
class HelpPage {
    Q_DECLARE_TR_FUNCTIONS(HelpPage)

public:
    void addSection(const QString& heading);
    void addParagraph(const QString& text);
    void addList(const QStringList& items);
    /// A question with its answer, or a term with its explanation.
    void addTopic(const QString& lead, const QString& text);

    /// A section with the keys as they are bound.
    void addControls(const Settings& settings, const std::vector<Action>& actions);
    /// A section with the keys that read things out.
    void addScreenReaderKeys(const Settings& settings, KeySet keys);
    /// The questions that every first-person game raises.
    void addMouseQuestions();
    /// Those of both maze games: hints, runs and codes.
    void addSharingQuestions();
    /// A section on teleporters, gates, switches and barriers.
    void addMechanisms();
    /// How mazes are made and drawn.
    void addWorldTopics();

    const QString& html() const { return m_html; }

private:
    void addKeyTable(const Settings& settings, const std::vector<Action>& actions);

    QString m_html;
};

} // namespace raymaze
