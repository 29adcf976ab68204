#include "core/settings.h"
#include "support/suite.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme_controller.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"

#include <QTemporaryDir>
#include <QTest>
#include <QTextDocumentFragment>
#include <QVBoxLayout>

using namespace assay;
using namespace Qt::StringLiterals;

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void switchesLive()
    {
        qunsetenv("DBUS_SESSION_BUS_ADDRESS");
        const QTemporaryDir home;
        Settings settings(Paths::under(home.path()));
        const ThemeController controller(settings);
        QWidget window;
        const auto* label = new Label(u"x"_s, TextRole::Body, Color::Accent, &window);
        const QIcon icon = theme::icon(Icon::Stop, Color::Accent);
        window.show();
        for (const auto& [choice, accent] : {std::pair(Settings::Theme::Dark, 0x4cc9b9U),
                 std::pair(Settings::Theme::Light, 0x0b7268U)}) {
            settings.setTheme(choice);
            const QColor expected(accent);
            QTRY_COMPARE_WITH_TIMEOUT(
                label->palette().color(QPalette::WindowText), expected, test::patienceMs);
            QCOMPARE(icon.pixmap(16).toImage().pixelColor(8, 8), expected);
        }
    }

    void everyIconHasAShape()
    {
        for (int shape = 0; shape <= int(Icon::Save); ++shape) {
            const QImage image = theme::icon(Icon(shape)).pixmap(16).toImage();
            QImage blank = image;
            blank.fill(Qt::transparent);
            QVERIFY2(image != blank, QByteArray::number(shape).constData());
        }
    }

    void cardClipsItsChildren()
    {
        Card card;
        auto* child = new QWidget;
        child->setAutoFillBackground(true);
        child->setPalette(QColor(Qt::red));
        (new QVBoxLayout(&card))->addWidget(child);
        card.layout()->setContentsMargins({});
        card.resize(100, 100);
        card.show();
        const auto colorAt
            = [&](int x, int y) { return card.grab({x, y, 1, 1}).toImage().pixelColor(0, 0); };
        QCOMPARE(colorAt(50, 2), QColor(Qt::red));
        QVERIFY(colorAt(1, 1).green() > 200);
    }

    void toolTipsShowMarkupLiterally()
    {
        QCOMPARE(QTextDocumentFragment::fromHtml(plainToolTip(u"<b>a</b> & b"_s)).toPlainText(),
            u"<b>a</b> & b"_s);
    }
};

ASSAY_SUITE(ThemeTest)
#include "tst_theme.moc"
