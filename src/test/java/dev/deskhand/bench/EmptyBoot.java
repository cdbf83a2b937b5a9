package dev.deskhand.bench;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;

/** The yardstick for start-up: Spring Boot with Deskhand's starters and nothing of its own. */
@EnableAutoConfiguration
@SuppressWarnings("PrivateConstructorForUtilityClass")
public class EmptyBoot {
    public static void main(String[] arguments) {
        SpringApplication.run(
                EmptyBoot.class,
                "--server.port=0",
                "--server.address=127.0.0.1",
                "--logging.level.root=error",
                "--spring.main.banner-mode=off");
        System.out.println("ready");
    }
}
