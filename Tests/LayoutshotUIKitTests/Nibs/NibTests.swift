import Layoutshot
import TestSupport
import Testing

@testable import LayoutshotUIKit

/// Has the members that the build plugin adds for `@IBOutlet` and `@IBInspectable`.
final class NibCardCell: UICollectionViewCell {
    weak var photo: UIView?
    var dots: [UIView]!
    var gap: NSLayoutConstraint!
    var rating: Int = 0
    var events: [String] = []
    private let outlets0: _Outlet = .init("photo", \NibCardCell.photo)
    private let outlets1: _Outlet = .init("dots", \NibCardCell.dots)
    private let outlets2: _Outlet = .init("gap", \NibCardCell.gap)
    private let outlets3: _Outlet = .init("rating", \NibCardCell.rating)

    required init?(coder: NSCoder) {
        super.init(coder: coder)
        events.append("init: \(contentView.subviews.count) subviews, photo \(photo != nil)")
        tag = 2
    }

    override func awakeFromNib() { events.append("awake: photo \(photo != nil), rating \(rating)") }
}

struct NibTests {
    private static func xib(_ objects: String) -> String {
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB"><objects>
        \(objects)
        </objects></document>
        """
    }

    private static let card: String = xib(
        """
        <collectionViewCell id="c" tag="1" customClass="NibCardCell" customModule="LayoutshotUIKitTests">
          <rect key="frame" x="0" y="0" width="200" height="300"/>
          <view key="contentView"><subviews>
            <view id="p" translatesAutoresizingMaskIntoConstraints="NO">
              <constraints>
                <constraint firstAttribute="width" secondItem="p" secondAttribute="height" multiplier="16:9" id="1"/>
                <constraint firstAttribute="height" constant="5" placeholder="YES" id="2"/>
              </constraints>
              <userDefinedRuntimeAttributes>
                <userDefinedRuntimeAttribute type="number" keyPath="layer.cornerRadius">
                  <real key="value" value="4.5"/>
                </userDefinedRuntimeAttribute>
              </userDefinedRuntimeAttributes>
            </view>
            <view id="d" fixedFrame="YES" translatesAutoresizingMaskIntoConstraints="NO">
              <rect key="frame" x="1" y="2" width="3" height="4"/>
            </view>
          </subviews></view>
          <constraints>
            <constraint firstItem="p" firstAttribute="top" secondItem="safe" secondAttribute="top" constant="10" id="g"/>
            <constraint firstItem="p" firstAttribute="leading" secondItem="c" secondAttribute="leading" symbolic="YES" id="3"/>
            <constraint firstAttribute="trailing" secondItem="p" secondAttribute="trailing" constant="20" id="4"/>
            <constraint firstAttribute="bottomMargin" secondItem="p" secondAttribute="bottom" priority="999" id="5"/>
          </constraints>
          <viewLayoutGuide key="safeArea" id="safe"/>
          <userDefinedRuntimeAttributes>
            <userDefinedRuntimeAttribute type="number" keyPath="rating"><integer key="value" value="3"/></userDefinedRuntimeAttribute>
          </userDefinedRuntimeAttributes>
          <connections>
            <outlet property="photo" destination="p"/><outlet property="gap" destination="g"/>
            <outletCollection property="dots" destination="d"/><outletCollection property="dots" destination="p"/>
          </connections>
        </collectionViewCell>
        """)

    @discardableResult
    private func load(
        _ text: String, on scene: Scene = .small(), _ check: @MainActor (UIView) throws -> Void = { _ in }
    )
        throws -> [Diagnostic]
    {
        try scene.runUIKit {
            let objects: [Any] = UINib(data: Data(text.utf8), bundle: nil).instantiate(withOwner: nil)
            if let view = objects.first as? UIView { try check(view) } else { throw NoView() }
        }.warnings
    }

    private struct NoView: Error {}

    @Test func aCellIsFilledThenConnectedThenWoken() throws {
        let warnings: [Diagnostic] = try load(Self.card) { view in
            let cell = try #require(view as? NibCardCell)
            expect(cell.events, equals: ["init: 2 subviews, photo false", "awake: photo true, rating 3"])
            expect(cell.tag, equals: 2)
            expect(cell.photo?.layer.cornerRadius, equals: 4.5)
            expect(cell.photo?.solvedFrame, 20, 10, 160, 90)
            expect(cell.dots.first?.frame, 1, 2, 3, 4)
            cell.gap.constant = 30
            let size: CGSize = cell.systemLayoutSizeFitting(
                CGSize(width: 360, height: 1), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .init(50))
            expect(size.height, equals: 30 + 180 + 8)
        }
        expect(warnings, equals: [])
    }

    @Test func settingsReachLabelsButtonsAndStacks() throws {
        let seed = try String(
            contentsOf: Project.root.appending(path: "Tests/Fuzzing/Seeds/nib/cell.xib"), encoding: .utf8)
        try load(seed) { view in
            let stack = try #require((view as? UICollectionViewCell)?.contentView.subviews.first as? UIStackView)
            let label = try #require(stack.arrangedSubviews.first as? UILabel)
            let button = try #require(stack.arrangedSubviews.last as? UIButton)
            #expect(stack.axis == .vertical && stack.alignment == .leading && stack.spacing == 4)
            #expect(label.text == "A title that wraps" && label.numberOfLines == 0)
            expect(label.font, equals: .systemFont(ofSize: 15, weight: .medium))
            expect(label.minimumScaleFactor, equals: 0.6)
            expect(label.textColor, equals: .secondaryLabel)
            expect(label.contentHuggingPriority(for: .vertical).rawValue, equals: 251)
            expect(stack.arrangedSubviews[1].tintColor, equals: UIColor(red: 1, green: 0.5, blue: 0, alpha: 1))
            #expect(button.buttonType == .system && button.currentTitle == "Buy")
            expect(button.contentEdgeInsets, equals: UIEdgeInsets(top: 2, left: 4, bottom: 2, right: 4))
        }
    }

    @Test func everyKindOfViewIsFilledIn() throws {
        let tags: [String] = [
            "view", "label", "imageView", "button", "stackView", "scrollView", "collectionView", "collectionViewCell",
            "collectionViewListCell", "collectionReusableView", "visualEffectView", "textView", "textField", "switch",
            "slider", "progressView", "activityIndicatorView", "pageControl", "segmentedControl",
        ]
        for tag in tags {
            try load(Self.xib("<\(tag) id='v' tag='7'/>")) { expect("\(tag) \($0.tag)", equals: "\(tag) 7") }
        }
    }

    @Test func variationsFollowTheSizeClasses() throws {
        let text: String = Self.xib(
            """
            <view id="v" tag="1">
              <subviews><view id="wide"/></subviews>
              <variation key="widthClass=regular" tag="2"><mask key="subviews"><include reference="wide"/></mask></variation>
              <variation key="default"><mask key="subviews"><exclude reference="wide"/></mask></variation>
            </view>
            """)
        try load(text) { expect([$0.tag, $0.subviews.count], equals: [1, 0]) }
        try load(text, on: Scene(device: .iPadAir)) { expect([$0.tag, $0.subviews.count], equals: [2, 1]) }
    }

    @Test func aFileIsFoundByNameAndConnectedToItsOwner() throws {
        let folder = try ScratchFolder()
        let objects: String = """
            <placeholder placeholderIdentifier="IBFilesOwner" id="-1">
              <connections><outlet property="view" destination="v"/></connections>
            </placeholder>
            <view id="v" tag="7"/>
            """
        // With a byte order mark and Windows line ends.
        try folder.write("\u{FEFF}" + Self.xib(objects).replacing("\n", with: "\r\n"), to: "Base.lproj/Card.xib")
        try AppBundle.$substitute.withValue(folder.url) {
            try Scene.small().runUIKit {
                let owner = UIViewController()
                expect(Bundle.main.loadNibNamed("Card", owner: owner)?.count, equals: 1)
                expect(owner.view.tag, equals: 7)
                expect(UIViewController(nibName: "Card", bundle: nil).view.tag, equals: 7)
            }
            expectError("missing-file", saying: "Gone.xib") {
                try Scene.small().runUIKit { UINib(nibName: "Gone", bundle: nil).instantiate(withOwner: nil) }
            }
        }
    }

    @Test func whatIsNotUnderstoodIsNamedWithItsLine() throws {
        let warnings: [Diagnostic] = try load(
            Self.xib(
                """
                <view id="v" sparkle="YES" alpha="nan"><subviews>
                <mapView id="m"><rect key="frame" width="9" height="9"/></mapView>
                <view id="w" customClass="Gone"><connections><outlet property="x" destination="m"/></connections></view>
                </subviews></view>
                """))
        expect(
            warnings.map { "\($0.span?.line ?? 0): \($0.message)" },
            equals: [
                "3: 'alpha' of <view> has a value that cannot be used, and is left out",
                "3: 'sparkle' of <view> is not understood, and is left out",
                "4: <mapView> is not supported, so it is left out of the picture",
                "5: the class Gone is not linked, so a plain view stands in for it",
            ])
    }

    @Test func badFilesAndConnectionsAreErrors() {
        let entity: String = Self.xib("<view id='&x;'/>")
            .replacing("<document", with: "<!DOCTYPE d [<!ENTITY x SYSTEM 'other.txt'>]><document")
        expectError("invalid-nib", saying: "DOCTYPE") { try load(entity) }
        expectError("invalid-nib", saying: "well-formed") { try load(String(Self.card.prefix(700))) }
        expectError("invalid-nib", saying: "well-formed") { try load("") }
        expectError("invalid-nib", saying: "not an iOS xib") { try load("<archive/>") }
        expectError("invalid-nib", saying: "no outlet 'picture'") {
            try load(Self.card.replacing("\"photo\"", with: "\"picture\""))
        }
        expectError("invalid-nib", saying: "cannot hold") {
            try load(Self.card.replacing("destination=\"g\"", with: "destination=\"p\""))
        }
        expectError("limit", saying: "100 deep") {
            try load(
                Self.xib(
                    String(repeating: "<view><subviews>", count: 60)
                        + String(repeating: "</subviews></view>", count: 60)))
        }
        expectError("limit", saying: "4 MiB") { try load(Self.xib(String(repeating: " ", count: 5 << 20))) }
    }

    @Test func onlyAContentViewThatCanBeEditedHasSettings() throws {
        for (element, clips) in [("view", false), ("collectionViewCellContentView id='c'", true)] {
            let cell = "<collectionViewCell><\(element) key='contentView' clipsSubviews='YES'/></collectionViewCell>"
            try load(Self.xib(cell)) { expect(($0 as? UICollectionViewCell)?.contentView.clipsToBounds, equals: clips) }
        }
    }
}
