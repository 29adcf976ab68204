#include "ui/theme/theme_controller.h"

#include "core/settings.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/tokens.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPixmapCache>
#include <QScreen>
#include <QStyleHints>
#include <QTimer>
#include <QToolTip>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusVariant>
#endif

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr auto rememberedScheme = "desktopScheme"_L1;

/// The portable archive carries a font for systems that cannot show Chinese or Japanese.
void addBundledFonts()
{
    const QDir folder(QApplication::applicationDirPath() + u"/../runtime/share/fonts"_s);
    if (!folder.exists() || !QFontDatabase::families(QFontDatabase::Japanese).isEmpty())
        return;
    for (const QFileInfo& font : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.absoluteFilePath());
}

void replaceFallbackFont()
{
    const QString better = u"Inter"_s;
    QFont font = QApplication::font();
    if (!QFontInfo(font).family().startsWith("DejaVu"_L1) || !QFontDatabase::hasFamily(better))
        return;
    const qreal thirteenPixels = 13 * 72 / QApplication::primaryScreen()->logicalDotsPerInchY();
    font.setFamilies({better});
    font.setPointSizeF(qMax(font.pointSizeF(), thirteenPixels));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setFont(font);
}

} // namespace

#ifdef QT_DBUS_LIB
/// Reads and watches the colour scheme of a Linux desktop.
class DesktopPortal : public QObject {
    Q_OBJECT

public:
    explicit DesktopPortal(QObject* parent)
        : QObject(parent)
    {
        const QString path = u"/org/freedesktop/portal/desktop"_s;
        const QString interface = u"org.freedesktop.portal.Settings"_s;
        QDBusConnection bus = QDBusConnection::sessionBus();
        // Naming the sender would make Qt wait for a look-up of its owner.
        bus.connect({}, path, interface, u"SettingChanged"_s, this,
            SLOT(take(QString, QString, QDBusVariant)));

        auto read = QDBusMessage::createMethodCall(
            u"org.freedesktop.portal.Desktop"_s, path, interface, u"Read"_s);
        read << m_group << m_key;
        auto* call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
        connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
            if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                take(m_group, m_key, reply.value());
            call->deleteLater();
        });
    }

signals:
    void darkChanged(bool);

private slots:
    void take(const QString& group, const QString& key, const QDBusVariant& wrapped)
    {
        if (group != m_group || key != m_key)
            return;
        QVariant value = wrapped.variant();
        if (value.metaType() == QMetaType::fromType<QDBusVariant>())
            value = value.value<QDBusVariant>().variant();
        constexpr uint preferDark = 1;
        emit darkChanged(value.toUInt() == preferDark);
    }

private:
    const QString m_group = u"org.freedesktop.appearance"_s;
    const QString m_key = u"color-scheme"_s;
};
#endif

ThemeController::ThemeController(Settings& settings, QObject* parent)
    : QObject(parent)
    , m_settings(settings)
    , m_desktopIsDark(theme::isDark())
{
    // The portal answers after the first paint; its last answer spares a flash of the wrong theme.
    if (const QByteArray last = settings.windowState(rememberedScheme); !last.isEmpty())
        m_desktopIsDark = last == "dark";

    QApplication::setStyle(new FlatStyle);
    chooseFonts();
    watchDesktop();
    apply();
    connect(&settings, &Settings::changed, this, &ThemeController::apply);
}

void ThemeController::chooseFonts()
{
    addBundledFonts();
    replaceFallbackFont();
}

void ThemeController::watchDesktop()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto takeScheme = [this](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown)
            m_desktopIsDark = scheme == Qt::ColorScheme::Dark;
        apply();
    };
    takeScheme(QApplication::styleHints()->colorScheme());
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, takeScheme);
#endif
#ifdef QT_DBUS_LIB
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    QTimer::singleShot(0, this, [this] {
        connect(new DesktopPortal(this), &DesktopPortal::darkChanged, this, [this](bool dark) {
            m_desktopIsDark = dark;
            m_settings.setWindowState(rememberedScheme, dark ? "dark" : "light");
            apply();
        });
    });
#endif
}

void ThemeController::apply()
{
    const Settings::Theme choice = m_settings.theme();
    const bool dark
        = choice == Settings::Theme::System ? m_desktopIsDark : choice == Settings::Theme::Dark;
    if (m_appliedDark == dark)
        return;
    m_appliedDark = dark;
    QPixmapCache::clear();
    QApplication::setPalette(theme::palette(dark));
    QToolTip::setPalette(theme::palette(dark));
}

} // namespace assay

#include "theme_controller.moc"
