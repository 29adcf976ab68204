#include "execution/kernel_output.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QTest>

using namespace assay;

class ValidationTest : public QObject {
    Q_OBJECT

    static Output::Kind kindOf(const QByteArray& part)
    {
        QByteArray frame = "{'type': 'display', 'data': {'text/plain': 'x', " + part + "}}";
        return readOutput(QJsonDocument::fromJson(frame.replace('\'', '"')).object()).value().kind;
    }

    static QByteArray png(const QByteArray& hex)
    {
        return "'image/png': '" + QByteArray::fromHex(hex).toBase64() + "'";
    }

private slots:
    void svgMayOnlyDraw()
    {
        const auto isInert = [](const QByteArray& body) {
            return isInertSvg("<svg xmlns:x='urn:x'>" + body + "</svg>");
        };
        QVERIFY(isInert("<use x:href='#a' clip-path='url(#b)'/><text>a@b script</text>"));
        for (const char* body : {"<script/>", "<foreignObject/>", "<g onload='a()'/>",
                 "<image x:href='/a.png'/>", "<a href='#a'/>", "<g style='fill: URL( /a)'/>",
                 "<style>@imp<![CDATA[ort]]> 'a';</style>", "<?xml-stylesheet href='a'?>", "<g>"})
            QVERIFY2(!isInert(body), body);
        QVERIFY(!isInertSvg("<!DOCTYPE svg [<!ENTITY a 'b'>]><svg/>"));
    }

    void badImageBecomesText()
    {
        const QByteArray start = "89504e470d0a1a0a 0000000d49484452";
        QCOMPARE(kindOf(png(start + "00000100 00000100")), Output::Kind::Image);
        QCOMPARE(kindOf(png(start + "00010000 00010000")), Output::Kind::Value);
        QCOMPARE(kindOf(png(start)), Output::Kind::Value);
        QCOMPARE(kindOf(png("00" + start + "00000100 00000100")), Output::Kind::Value);
    }

    void badTableBecomesText()
    {
        const auto table = [](const QByteArray& rows) {
            return "'application/vnd.assay.table+json': {'columns': [{'name': 'a'}], 'row_count': "
                   "2, 'column_count': 1, 'rows': "
                + rows + '}';
        };
        QCOMPARE(kindOf(table("[['1'], [null]]")), Output::Kind::Table);
        for (const char* rows : {"[['1', '2']]", "[[{}]]", "[1]", "[[null], [null], [null]]"})
            QCOMPARE(kindOf(table(rows)), Output::Kind::Value);
    }
};

ASSAY_SUITE(ValidationTest)
#include "tst_validation.moc"
