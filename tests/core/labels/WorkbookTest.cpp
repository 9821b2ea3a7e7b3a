#include "core/tables/Workbook.h"

#include "tests/core/labels/LabelText.h"
#include "tests/support/Support.h"

#include <zip.h>

using namespace refrain;
using namespace refrain::test;

class WorkbookTest : public QObject {
    Q_OBJECT

    /// Returns a workbook with a sheet of notes, and a sheet "Calls" of these rows.
    static QByteArray workbook(const QByteArray& rows)
    {
        const std::vector<std::pair<const char*, QByteArray>> parts{
            {"xl/workbook.xml", R"(<workbook xmlns:r="r"><sheets><sheet name="Notes" sheetId="7" r:id="n"/>
                <sheet name="Calls" sheetId="1" r:id="c"/></sheets></workbook>)"},
            {"xl/_rels/workbook.xml.rels",
             R"(<Relationships><Relationship Id="c" Type="x/worksheet" Target="/xl/c.xml"/>
                <Relationship Id="n" Type="x/worksheet" Target="n.xml"/><Relationship Type="x/styles" Target="y.xml"/>
                <Relationship Type="x/sharedStrings" Target="s.xml"/></Relationships>)"},
            {"xl/s.xml", "<sst><si><t>start</t></si><si><r><rPr><b/></rPr><t>e</t></r><r><t>nd</t></r><rPh><t>x</t></"
                         "rPh></si></sst>"},
            {"xl/y.xml", R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="mm:ss.0"/>
                <numFmt numFmtId="165" formatCode="[Red]0.0&quot;s&quot;"/></numFmts>
                <cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="22"/></cellXfs></styleSheet>)"},
            {"xl/n.xml", R"(<worksheet><row><c t="str"><v>Calm sea</v></c></row></worksheet>)"},
            {"xl/c.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}};
        const QTemporaryDir folder;
        zip_t* archive = zip_open(qUtf8Printable(folder.filePath("a.xlsx")), ZIP_CREATE, nullptr);
        for (const auto& [name, xml] : parts)
            zip_file_add(archive, name, zip_source_buffer(archive, xml.constData(), xml.size(), 0), 0);
        zip_close(archive);
        return readFile(folder.filePath("a.xlsx"));
    }

    const QByteArray calls_ = R"(<row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c></row>
        <row r="3"><c r="A3" s="2"><v>1.1000000000000001</v></c><c r="B3" t="inlineStr"><is><t>wren</t></is></c>
            <c r="C3" s="1"><f>A1</f><v>7.1180555555555556E-4</v></c></row>
        <row r="9"><c t="e"><v>#REF!</v></c><c/><c><v>4</v></c></row>)";

private Q_SLOTS:
    void cellsReadAsExcelShowsThem()
    {
        QCOMPARE(readWorkbook(workbook(calls_)).at(1).text,
                 "\nstart\t\tend\n1.1\twren\t00:01:01.500\n\n\n\n\n\n#REF!\t\t4");
        QCOMPARE(readWorkbook(workbook(R"(<row><c s="3"><v>45413.25</v></c><c t="b"><v>1</v></c></row>)")).at(1).text,
                 "2024-05-01 06:00:00\tTRUE");
    }

    void theSheetWithLabelsIsRead()
    {
        const LabelTable table = readLabelBytes(workbook(calls_));
        QCOMPARE(rowsOf(table), ",1.1,61.5,,,wren");
        QCOMPARE(table.skipped.at(0).line, 9);
        VERIFY_CONTAINS(table.notes.join(' '), "and not: Notes");
        VERIFY_CONTAINS(errorOf([&] { readLabelBytesWith(workbook(calls_), {.worksheet = "1"}); }), "not a label file");
        VERIFY_CONTAINS(errorOf([&] { readLabelBytesWith(workbook(calls_), {.worksheet = "x"}); }), "Notes, Calls");
    }

    void damageIsAnError()
    {
        VERIFY_CONTAINS(errorOf([&] { readLabelBytes(workbook(calls_).chopped(40)); }), "damaged");
        VERIFY_CONTAINS(errorOf([&] { readLabelBytes(workbook("<row><c>")); }), "damaged");
    }
};

REFRAIN_TEST(WorkbookTest)
#include "WorkbookTest.moc"
