#include "ui/notifier.h"

#include <QApplication>
#include <QWidget>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#endif

using namespace Qt::StringLiterals;

namespace assay {

Notifier::Notifier(QWidget& window)
    : QObject(&window)
    , m_window(window)
{
}

void Notifier::notify(const QString& title, const QString& body)
{
    if (m_window.isActiveWindow())
        return;
    QApplication::alert(&m_window);
#ifdef QT_DBUS_LIB
    if (!qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        const QString service = u"org.freedesktop.Notifications"_s;
        auto message = QDBusMessage::createMethodCall(
            service, u"/org/freedesktop/Notifications"_s, service, u"Notify"_s);
        // The body may hold markup, and the summary may not.
        message << u"Assay"_s << 0U << u"assay"_s << title << body.toHtmlEscaped() << QStringList()
                << QVariantMap() << -1;
        QDBusConnection::sessionBus().send(message);
    }
#endif
    emit notified(title, body);
}

} // namespace assay
