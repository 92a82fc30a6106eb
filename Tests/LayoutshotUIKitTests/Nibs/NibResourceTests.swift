import Layoutshot
import TestSupport
import Testing

@testable import LayoutshotUIKit

final class BoundsWatchingView: UIView {
    var heard: [CGSize] = []

    override var bounds: CGRect { didSet { heard.append(bounds.size) } }
}

struct NibResourceTests {
    private static let storyboard = """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB"><scenes><scene><objects>
        <collectionViewController id="home"><collectionView key="view" id="grid"><cells>
          <collectionViewCell reuseIdentifier="Tile" id="one" tag="1">
            <collectionViewCellContentView key="contentView"><subviews>
              <label id="title" text="Hello"/>
              <label id="long"><string key="text">A long text</string></label>
              <button id="buy"><state key="normal" title="Buy"/></button>
            </subviews></collectionViewCellContentView>
            <connections><segue destination="detail" kind="show"/></connections>
          </collectionViewCell>
          <collectionViewCell reuseIdentifier="Twin" id="two" tag="2"/>
          <collectionViewCell reuseIdentifier="Twin" id="three" tag="3"/>
        </cells>
        <collectionReusableView key="sectionHeaderView" reuseIdentifier="Header" id="four" tag="4"/>
        </collectionView></collectionViewController>
        </objects></scene></scenes></document>
        """

    private let app: ScratchFolder

    init() throws {
        app = try ScratchFolder()
        try app.write(Self.storyboard, to: "Base.lproj/Main.storyboard")
    }

    private func load(_ prototype: String, locale: String = "en") throws -> (tag: Int, texts: [String]) {
        var found: (tag: Int, texts: [String]) = (0, [])
        var scene = Scene.small()
        scene.locale = locale
        let warnings = try AppBundle.$substitute.withValue(app.url) {
            try scene.runUIKit {
                let view =
                    UINib(prototype: prototype, inStoryboard: "Main").instantiate(withOwner: nil).first as? UIView
                let subviews = (view as? UICollectionViewCell)?.contentView.subviews ?? []
                found = (
                    view?.tag ?? 0, subviews.compactMap { ($0 as? UILabel)?.text ?? ($0 as? UIButton)?.currentTitle }
                )
            }.warnings
        }
        expect(warnings, equals: [])
        return found
    }

    @Test func aPrototypeIsFoundByItsIdentifierOrItsID() throws {
        expect(try ["Tile", "three", "Header"].map { try load($0).tag }, equals: [1, 3, 4])
        expect(try load("Tile").texts, equals: ["Hello", "A long text", "Buy"])
        expectError("invalid-nib", saying: "2 prototypes are called 'Twin'") { try load("Twin") }
        expectError("invalid-nib", saying: "no prototype 'Tiles'") { try load("Tiles") }
    }

    @Test func textsFollowTheScenesLanguage() throws {
        try app.write(#""long.text" = "Un long texte"; "buy.normalTitle" = "Acheter";"#, to: "fr.lproj/Main.strings")
        try app.write(
            #"{"sourceLanguage": "en", "strings": {"title.text": {"localizations": {"de": {"stringUnit": {"value": "Hallo"}}}}}}"#,
            to: "mul.lproj/Main.xcstrings")
        expect(try load("Tile", locale: "fr-CA").texts, equals: ["Hello", "Un long texte", "Acheter"])
        expect(try load("Tile", locale: "de").texts, equals: ["Hallo", "A long text", "Buy"])
        expect(try load("Tile", locale: "ja").texts, equals: ["Hello", "A long text", "Buy"])
    }

    @Test func decodingAFrameCallsNoObserver() throws {
        let xib = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB"><objects>
            <view customClass="BoundsWatchingView" customModule="LayoutshotUIKitTests">
            <rect key="frame" width="30" height="20"/></view></objects></document>
            """
        try Scene.small().runUIKit {
            let view = UINib(data: Data(xib.utf8), bundle: nil).instantiate(withOwner: nil).first as? BoundsWatchingView
            expect(view?.frame, 0, 0, 30, 20)
            expect(view?.heard, equals: [])
        }
    }

    @Test func aDamagedTableSaysWhatIsWrong() throws {
        try app.write("\"a\" = \"b\"\n\"c\" = \"d\";", to: "fr.lproj/Main.strings")
        try app.write(Data([34, 97, 34, 61, 34, 0xFC, 34, 59]), to: "de.lproj/Main.strings")
        expectError("uikit-strings", saying: "on line 2") { try load("Tile", locale: "fr") }
        expectError("uikit-strings", saying: "not UTF-8") { try load("Tile", locale: "de") }
    }
}
