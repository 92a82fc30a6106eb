import Foundation
import LayoutshotLayout
import LayoutshotScene
import Testing

@testable import LayoutshotSceneFile

@Suite struct ValueTests {
    @Test func readsDimensionsHoweverTheyAreSpelt() throws {
        let cases: [(LayoutDimension, [String])] = [
            (
                .absolute(44),
                ["44", "'44'", "44.0", "+44", "044", "4.4e1", "44pt", "44 PT", "' 44 '", ".absolute(44)", "88/2"]
            ),
            (
                .fractionalHeight(0.5),
                ["50%", "50 %", "50\u{A0}%", "FractionalHeight(.5)", "fractionalHeight( 1.0 / 2.0 )"]
            ),
            (.fractionalWidth(1.0 / 3), ["fractionalWidth(1/3)", "NSCollectionLayoutDimension.fractionalWidth(1/3)"]),
            (.estimated(1000), ["estimated(1_000)", "ESTIMATED (1000pt)"]),
            (.uniformAcrossSiblings(9), ["uniformAcrossSiblings(9)", "'.uniformAcrossSiblings(estimate: 9)'"]),
        ]
        for (wanted, spellings) in cases { for text in spellings { expectEqual(try Read.height.read(text), wanted) } }
        expectEqual(try Read.width.read("50%"), .fractionalWidth(0.5))
    }

    @Test(arguments: [
        "0x10", "nan", "inf", "1e10", "4 4", "1/2/3", "0/0", "44em", "50%%", "absolute()", "[44]", "''", "1,5",
    ])
    func refusesWhatIsNoDimension(text: String) {
        #expect(throws: LayoutshotError.self) { try Read.width.read(text) }
    }

    @Test func readsSpacingsAndInsets() throws {
        expectEqual(
            try Read.spacing.list.read("[10, fixed(-2), .flexible(3)]"), [.fixed(10), .fixed(-2), .flexible(3)])
        expectEqual(try Read.insets.read("4pt"), Insets(top: 4, leading: 4, bottom: 4, trailing: 4))
        expectEqual(
            try Read.insets.read("{leading: 1, horizontal: 2, vertical: 3}"),
            Insets(top: 3, leading: 1, bottom: 3, trailing: 2))
        expectEqual(try Read.edgeInsets.read("{left: 1, right: 2}"), Insets(top: 0, leading: 1, bottom: 0, trailing: 2))
    }

    @Test func readsNamesInAnyCase() throws {
        expectEqual(try Read.flag.list.read("[TRUE, yes, 'true', Off, 0]"), [true, true, true, false, false])
        expectEqual(try Read.textSize.list.read("[XXLARGE, .ax1, accessibilityLarge]"), [.xxLarge, .ax1, .ax2])
        expectEqual(
            try Read.color.list.read("[SystemBlue, .systemBlue, UIColor.systemBlue]"),
            [.systemBlue, .systemBlue, .systemBlue])
        expectEqual(
            try Read.offset.list.read("[Bottom, 40pt, 'Item:A.b']"), [.bottom, 40, .item(section: "A", item: "b")])
        expectEqual(try DeviceKeys.device.read("iPhone 16"), .iPhone16)
    }

    @Test func readsFills() throws {
        expectEqual(try Read.fill.read("{light: white, dark: '#000'}"), Fill(Color(light: .white, dark: "#000000")))
        expectEqual(
            try Read.fill.read("{gradient: [red, blue], angle: 90deg}"), Fill(gradient: [.red, .blue], angle: 90))
    }

    @Test func readsTheTopLevel() throws {
        let scene: Scene = try read(
            """
            version: 1
            x-free: [anything]
            device: {width: 320, height: 480, scale: 3x, safeArea: {top: 20, left: 1}, idiom: pad}
            orientation: landscape
            appearance: dark
            direction: rtl
            textSize: ax2
            locale: pt_BR
            os: 18
            background: red
            contentInset: {top: 5}
            layoutMargins: 7
            readableWidth: 500
            offset: bottom
            fonts: [a.ttf, b.otf]
            allowsMultipleSelection: true
            chrome: {statusBar: false, title: 9:41, largeTitle: true, tabs: [One, {title: Two}], selectedTab: Two}
            """
        ).scene
        let safeArea = Insets(top: 20, leading: 1, bottom: 0, trailing: 0)
        expectEqual(
            scene.device, Device(width: 320, height: 480, scale: 3, safeArea: safeArea, name: "320x480", idiom: .pad))
        expectEqual(
            "\(scene.orientation) \(scene.appearance) \(scene.direction) \(scene.textSize)",
            "landscape dark rightToLeft ax2")
        expectEqual([scene.locale, scene.os.rawValue] + scene.fonts, ["pt-BR", "18", "a.ttf", "b.otf"])
        expectEqual([scene.contentInset.top, scene.layoutMargins?.trailing, scene.readableWidth], [5, 7, 500])
        expectEqual(scene.background, Fill(.red))
        expectEqual(scene.offset, .bottom)
        expectEqual(
            [scene.allowsMultipleSelection, scene.chrome?.statusBar, scene.chrome?.homeIndicator], [true, false, true])
        expectEqual([scene.chrome?.title, scene.chrome?.largeTitle], [nil, "9:41"])
        expectEqual(scene.chrome?.selectedTab, 1)
    }

    @Test func readsTemplates() throws {
        let template: Template = try TemplateKeys.reference.read(
            """
            hstack: [{text: "{a}", weight: Bold, lines: '2'}, spacer, {image: placeholder, width: 50 %}, chip]
            opacity: "{fade}"
            selected: {color: white}
            """)
        guard case .stack(.horizontal, let nodes) = template.content, case .text(let text) = nodes[0].content,
            case .weight(700) = nodes[0].properties[0], case .lines(2) = nodes[0].properties[1],
            case .spacer(0) = nodes[1].content, case .width(.percent(50)) = nodes[2].properties[0],
            case .named = nodes[3].content, case .deferred(.opacity, _) = template.properties[0],
            case .color(Color.white) = template.overrides[.selected]?.properties[0]
        else { throw LayoutshotError("test", "misread: \(template)") }
        expectEqual(text.fields, ["a"])
        expectEqual(text.span, SourceSpan(file: "value.yaml", line: 1, column: 17))
    }

    @Test func hasAKeyForEveryTemplateProperty() {
        expectEqual(Template.Key.allCases.map(\.rawValue).filter { !TemplateKeys.isKey($0) }, [])
        expectEqual(Template.Situation.allCases.map(\.rawValue).filter { !TemplateKeys.isKey($0) }, [])
    }
}
