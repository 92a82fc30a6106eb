import Layoutshot
import TestSupport
import Testing

@testable import LayoutshotUIKit

@MainActor
struct EffectAndTextLayerTests {
    @Test(arguments: [
        (UIBlurEffect.Style.systemMaterialLight, UInt32(0xFF00_0000)), (.systemMaterialDark, 0xFFFF_FFFF),
    ])
    func vibrantContentTakesTheLabelColourOfItsBlur(style: UIBlurEffect.Style, color: UInt32) throws {
        let picture = try ViewPicture {
            let view = UIVisualEffectView(effect: UIVibrancyEffect(blurEffect: UIBlurEffect(style: style))).sized(
                40, 40)
            let mark = UIView().sized(10, 10)
            view.backgroundColor = .blue
            mark.backgroundColor = .red
            view.contentView.addSubview(mark)
            return view
        }
        #expect([picture[5, 5], picture[20, 20]] == [color, ViewPicture.blue] && picture.warnings.isEmpty)
    }

    @Test func aTextLayerAlignsItsTextAndWrapsOnlyWhenAsked() throws {
        func ink(_ change: @escaping (CATextLayer) -> Void) throws -> CGRect {
            try ViewPicture {
                let view = UIView().sized(200, 200)
                let layer = CATextLayer()
                layer.frame = CGRect(x: 0, y: 50, width: 100, height: 150)
                layer.string = "HI"
                layer.foregroundColor = UIColor.red.cgColor
                change(layer)
                view.layer.addSublayer(layer)
                return view
            }.box(of: ViewPicture.red)
        }
        // At 36 points the baseline is 34.3 down, and a capital is 25.4 high.
        let plain = try ink { _ in }
        #expect(abs(plain.maxY - 84.3) < 1.5 && abs(plain.height - 25.4) < 1.5 && plain.minX < 5)
        #expect(try ink { $0.alignmentMode = .right }.maxX > 95)
        #expect(try ink { $0.string = "HI HI HI HI" }.height == plain.height)
        let wrapped = try ink {
            $0.string = "HI HI HI HI"
            $0.isWrapped = true
        }
        #expect(abs(wrapped.height - plain.height - 43) < 1.5)
    }

    @Test func aDisplayLinkWarnsOnlyOnceItWouldRun() throws {
        func warnings(paused: Bool) throws -> [String] {
            try withRealText {
                let link = CADisplayLink(target: UIView(), selector: "tick")
                link.isPaused = true
                link.add(to: .main, forMode: .common)
                link.isPaused = paused
            }
        }
        #expect(try [warnings(paused: true).count, warnings(paused: false).count] == [0, 1])
    }
}
