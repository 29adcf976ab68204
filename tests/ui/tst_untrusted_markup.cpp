#include "window_driver.h"

#include <QAbstractItemView>
#include <QDesktopServices>
#include <QHelpEvent>
#include <QLabel>
#include <QTcpServer>
#include <QTcpSocket>

using namespace Qt::StringLiterals;
using namespace assay;
using namespace assay::test;

class UntrustedMarkupTest : public QObject {
    Q_OBJECT

    static constexpr QRgb planted = 0xffff00ff;
    QStringList m_opened;

    static bool showsThePicture(QWidget* widget)
    {
        const QImage shot = widget->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(shot.constBits());
        return std::count(pixels, pixels + qsizetype(shot.width()) * shot.height(), planted) > 0;
    }

public slots:
    void recordOpened(const QUrl& url) { m_opened.append(url.toString()); }

private slots:
    void anImageOrLinkInAnAnswerOrACellLoadsNothing()
    {
        WindowDriver app;
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        QDesktopServices::setUrlHandler(u"http"_s, this, "recordOpened");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler(u"http"_s); });
        QImage picture(40, 40, QImage::Format_RGB32);
        picture.fill(planted);
        const QString file = app.path(u"p.png"_s);
        QVERIFY(picture.save(file));
        const QString markup
            = u"<img src='%1'> ![one](%1) <img src='%2'> ![two](%2) [three](%2)"_s.arg(
                file, u"http://127.0.0.1:%1/p.png"_s.arg(listener.serverPort()));
        QLabel trusting(markup);
        QVERIFY(showsThePicture(&trusting));

        QVERIFY(app.drop({app.write(u"t.csv"_s, u"n,%1\n1,%1\n2,%1\n"_s.arg(markup).toUtf8())}));
        app.claude.enqueue({script::reply({script::runPython(
                                u"print(load('t').iloc[0, 1])\nload('t')"_s, markup)}),
            script::answer(u"%1\n\n|a|\n|-|\n|%1|\n\nThe end."_s.arg(markup))});
        app.send(markup);
        QVERIFY(app.shows(u"The end."_s));
        QVERIFY(app.idle());
        ASSAY_AWAIT(app.visibleText().count(u"|"_s + markup) >= 4);
        QVERIFY(!showsThePicture(&app.window()));

        int cells = 0;
        for (QAbstractItemView* view : app.all<QAbstractItemView>()) {
            const QModelIndex cell = view->model()->index(0, view->model()->columnCount() - 1);
            if (!cell.data().toString().contains(u"<img"))
                continue;
            ++cells;
            const QPoint at = view->visualRect(cell).topLeft() + QPoint(8, 8);
            QHelpEvent hover(QEvent::ToolTip, at, view->viewport()->mapToGlobal(at));
            QCoreApplication::sendEvent(view->viewport(), &hover);
            for (QWidget* window : QApplication::topLevelWidgets())
                QVERIFY(!window->isVisible() || !showsThePicture(window));
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, at);
        }
        QVERIFY(cells >= 2);

        // Connections are accepted in order, so any of the window's would come before this one.
        QTcpSocket own;
        own.connectToHost(QHostAddress(QHostAddress::LocalHost), listener.serverPort());
        ASSAY_AWAIT(listener.hasPendingConnections() && own.localPort() != 0);
        QCOMPARE(listener.nextPendingConnection()->peerPort(), own.localPort());
        QCOMPARE(m_opened, QStringList());
    }
};

ASSAY_SUITE(UntrustedMarkupTest)
#include "tst_untrusted_markup.moc"
