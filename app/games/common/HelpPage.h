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
    /// Adds a question with its answer, or a term with its explanation.
    void addTopic(const QString& lead, const QString& text);

    /// Adds a table of the actions with their keys and buttons.
    void addControls(const Settings& settings, const std::vector<Action>& actions);
    void addScreenReaderKeys(const Settings& settings, KeySet keys);
    void addMouseQuestions();
    void addSharingQuestions();
    /// Adds a section on teleporters, gates, switches and barriers.
    void addMechanisms();
    /// Adds the topics that explain how mazes are generated and drawn.
    void addWorldTopics();

    const QString& html() const { return m_html; }

private:
    void addKeyTable(const Settings& settings, const std::vector<Action>& actions);

    QString m_html;
};

} // namespace raymaze
