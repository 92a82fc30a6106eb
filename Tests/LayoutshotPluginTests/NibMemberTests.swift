import Layoutshot
import Testing

@testable import UIKit

@MainActor
struct NibMemberTests {
    private static let xib = """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB"><objects>
        <placeholder placeholderIdentifier="IBFirstResponder" id="-2"/>
        <view id="v" customClass="Remote" customModule="LayoutshotPluginTests"><subviews>
          <button id="b" tag="4">
            <userDefinedRuntimeAttributes>
              <userDefinedRuntimeAttribute type="number" keyPath="rounding"><real key="value" value="6"/></userDefinedRuntimeAttribute>
            </userDefinedRuntimeAttributes>
            <connections>
              <action selector="play" destination="v" eventType="touchUpInside"/>
              <action selector="skipWithSender:" destination="v" eventType="touchUpInside"/>
              <action selector="seek:forEvent:" destination="v" eventType="touchUpInside"/>
              <action selector="halt:" destination="-2" eventType="touchCancel"/>
            </connections>
          </button>
        </subviews></view></objects></document>
        """

    @Test func aNibReachesActionsAndTheInspectablesOfExtensions() throws {
        let nib = UINib(data: Data(Self.xib.utf8), bundle: nil)
        let remote = try #require(nib.instantiate(withOwner: nil).first as? Remote)
        let button = try #require(remote.subviews.first as? UIButton)
        button.sendActions(for: .touchUpInside)
        button.sendActions(for: .touchCancel)
        #expect(remote.log == ["play", "skip 4", "seek", "stop"])
        #expect(button.layer.cornerRadius == 6)
    }

    @Test func anOptionalPropertyIsNilWhereItIsLacking() {
        #expect([Unbadged(), BadgedBase(), Noted()].map { describe($0 as! Badged) } == ["0 none", "3 none", "3 new"])
    }

    @Test func aForcedAssetThatIsMissingIsAPlaceholder() {
        #expect(surelyNamed().0.size == CGSize(width: 24, height: 24))
    }

    @Test func aFormatTakesNumbersAndALocale() {
        #expect(formattedAsGeneratedCodeDoes() == ["3 days", "1.234 5"])
    }

    @Test func aManagedPropertyStartsEmptyAndAsksForDisplay() {
        let dial = DialLayer()
        #expect(dial.share == 0 && dial.note == nil && !dial.hasOwnDrawing)
        dial.share = 0.5
        dial.setValue("kept", forKey: "note")
        dial.setValue(4, forKey: "cornerRadius")
        #expect(dial.value(forKey: "share") as? CGFloat == 0.5 && dial.note == "kept")
        #expect(dial.hasOwnDrawing && dial.cornerRadius == 4)
    }

    @Test func aDelayedMessageRunsOnTheScenesClockUnlessItIsCancelled() throws {
        var label: Debouncer?
        _ = try Scene(view: {
            label = Debouncer()
            label?.text = ">"
            label?.ask()
            return label ?? UIView()
        }).frames()
        #expect(label?.text == ">second")
    }
}
