#pragma once

#include "support/scripted_claude.h"
#include "support/suite.h"
#include "ui/main_window.h"
#include "ui/theme/theme_controller.h"

#include <QTemporaryDir>
#include <QTest>

#define ASSAY_AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, assay::test::patienceMs)

namespace assay::test {

/// The real window on a home of its own, worked as a person would: by what is visible.
class WindowDriver {
public:
    explicit WindowDriver(bool withKey = true);
    ~WindowDriver();

    /// Closes the window and opens a new one, as a second launch does.
    void relaunch();

    MainWindow& window() { return m_launch->window; }
    Services& services() { return m_launch->services; }
    Conversation& conversation() { return *window().workbench().conversation(); }
    QString path(const QString& name) const { return m_home.filePath(name); }

    /// Visible widgets, from the top of the window down.
    template <typename Widget = QWidget> QList<Widget*> all(const char* name = nullptr)
    {
        auto found = window().findChildren<Widget*>(QString::fromLatin1(name));
        found.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
        std::ranges::stable_sort(
            found, {}, [](const QWidget* widget) { return widget->mapToGlobal(QPoint()).y(); });
        return found;
    }
    template <typename Widget = QWidget> Widget* last(const char* name = nullptr)
    {
        const auto found = all<Widget>(name);
        return found.isEmpty() ? nullptr : found.last();
    }

    /// Waits until all that the window shows as text contains `text`.
    [[nodiscard]] bool shows(const QString& text);
    QString visibleText();
    /// Waits for the control to be visible and enabled. A negative index counts from the bottom.
    [[nodiscard]] bool click(const char* name, qsizetype index = -1);
    /// Triggers the menu bar's entry of that text.
    [[nodiscard]] bool choose(const QString& entry);
    [[nodiscard]] bool idle();

    QString write(const QString& name, const QByteArray& content);
    /// Over the widget in the middle of the window. False when the drag is not accepted.
    [[nodiscard]] bool drop(const QStringList& files);
    /// Types into the composer and presses Enter.
    void send(const QString& text);
    /// Sends Python, and waits for its result.
    [[nodiscard]] bool run(const QString& code);

    ScriptedClaude claude;

private:
    bool isSettled();

    struct Launch {
        explicit Launch(const Paths& paths)
            : services(paths)
        {
        }
        Services services;
        ThemeController theme{services.settings};
        MainWindow window{services};
    };

    bool m_withKey;
    QTemporaryDir m_home;
    std::optional<Launch> m_launch;
};

} // namespace assay::test
