#pragma once

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>

#include <deque>
#include <functional>

namespace raymaze::test {

inline void setFileName(QFileDialog& dialog, const QString& path)
{
    dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
}

/// Answers the modal dialogs that come up, in turn. One more than expected is cancelled.
class DialogAnswers {
public:
    using Answer = std::function<void(QDialog&)>;

    explicit DialogAnswers(std::deque<Answer> answers) : m_answers(std::move(answers))
    {
        m_timer.callOnTimeout([this] { answerNext(); });
        m_timer.start();
    }

    static Answer click(const QString& buttonText)
    {
        return [buttonText](QDialog& dialog) {
            for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
                if (button->text().remove(u'&') == buttonText) {
                    button->click();
                    return;
                }
            }
            dialog.reject();
        };
    }

    static Answer typeFileName(const QString& path)
    {
        return [path](QDialog& dialog) {
            if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
                files->setOption(QFileDialog::DontConfirmOverwrite);
                setFileName(*files, path);
            }
            dialog.accept();
        };
    }

    /// What the message boxes among them said.
    const QStringList& messages() const { return m_messages; }

private:
    void answerNext()
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        // Whether work takes long enough to show its progress depends on the machine.
        if (!dialog || dialog->inherits("QProgressDialog"))
            return;
        if (const auto* box = qobject_cast<QMessageBox*>(dialog))
            m_messages << box->text();
        if (m_answers.empty()) {
            dialog->reject();
            return;
        }
        const Answer answer = m_answers.front();
        m_answers.pop_front();
        answer(*dialog);
    }

    std::deque<Answer> m_answers;
    QStringList m_messages;
    QTimer m_timer;
};

/// Does something once, when a progress dialog has come up.
class OnProgressDialog {
public:
    explicit OnProgressDialog(const DialogAnswers::Answer& answer)
    {
        m_timer.callOnTimeout([this, answer] {
            if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                m_timer.stop();
                answer(*dialog);
            }
        });
        m_timer.start();
    }

    bool hasHappened() const { return !m_timer.isActive(); }

private:
    QTimer m_timer;
};

} // namespace raymaze::test
